#include "app/pages/calendar/dailyresult.h"

#include "app/play/modeui.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"

namespace tercet {

DailyResult DailyResult::of(Profile& profile, const ModeUi& mode, QDate day)
{
    if (hasWonDaily(profile, mode.rules(), day))
        return {&mode, Win::InTime};
    return {&mode, profile.progress().hasWonDaily(mode.rules(), {.day = day, .isLate = true}) ? Win::Late
                                                                                              : Win::None};
}

QString DailyResult::text() const
{
    switch (win) {
    case Win::InTime: return tr("Won");
    case Win::Late: return tr("Won later");
    case Win::None: break;
    }
    return tr("Not won yet");
}

} // namespace tercet

#include "app/storage/dailies.h"

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

namespace tercet {
namespace {

/// The daily that was started last, as "DAY LEVEL-ID".
Setting<QString> lastDaily(const Mode& mode)
{
    return {"daily/" + toQt(mode.name()) + "/last"};
}

/// Above 0 for a day that was won under AwardRules::AnyWin, whose games do not name their day.
Setting<int> wonOn(const Mode& mode, QDate day)
{
    return {"daily/" + toQt(mode.name()) + '/' + day.toString(Qt::ISODate)};
}

} // namespace

void recordDailyStart(Settings& playerData, const Level& level, QDate day)
{
    playerData.set(lastDaily(level.mode()), day.toString(Qt::ISODate) + ' ' + toQt(level.id().text));
}

QDate dayOfDaily(const Settings& playerData, const Level& level, QDate today)
{
    const QString last = playerData.get(lastDaily(level.mode()));
    const QDate day = QDate::fromString(last.section(' ', 0, 0), Qt::ISODate);
    return last.section(' ', 1) == toQt(level.id().text) && day.daysTo(today) <= 1 ? day : QDate();
}

bool hasWonDaily(Profile& profile, const Mode& mode, QDate day)
{
    return profile.progress().hasWonDaily(mode, day) || profile.playerData().get(wonOn(mode, day)) > 0;
}

int streakOf(Profile& profile, const Mode& mode, QDate today)
{
    const QDate last = hasWonDaily(profile, mode, today) ? today : today.addDays(-1);
    int days = 0;
    while (hasWonDaily(profile, mode, last.addDays(-days)))
        ++days;
    return days;
}

} // namespace tercet

#include "app/pages/calendar/dailystarter.h"

#include "app/play/modeuis.h"
#include "app/session/session.h"
#include "app/session/titles.h"
#include "core/catalog/modes.h"
#include "core/game/generator.h"

namespace tercet {

std::vector<const ModeUi*> modesWithDailies(const ModeUis& modes)
{
    std::vector<const ModeUi*> found;
    for (const auto& ui : modes) {
        if (solversFor(ui->rules()).generator != nullptr)
            found.push_back(ui.get());
    }
    return found;
}

DailyStarter::DailyStarter(Session& session) : m_session(&session)
{
    connect(&m_job, &Job::stopped, this, &DailyStarter::cancel);
}

void DailyStarter::start(const Mode& mode, QDate day)
{
    if (day > QDate::currentDate())
        return;
    m_job.start(std::chrono::hours(1), [this, &mode, day](const Budget& budget) -> Job::Delivery {
        Pack pack = generatePack(mode, dailyRequest(day.year(), day.month(), day.day()), budget);
        if (pack.levels.empty())
            return [this] { cancel(); };
        pack.levels.front().about.title = dailyTitle(day).toStdString();
        return [this, day, game = SideGame::generated(pack)] {
            setPendingMode(nullptr);
            m_session->playDaily(game, day);
        };
    });
    setPendingMode(&mode);
}

void DailyStarter::cancel()
{
    m_job.cancel();
    setPendingMode(nullptr);
}

void DailyStarter::setPendingMode(const Mode* mode)
{
    if (std::exchange(m_pendingMode, mode) != mode)
        emit changed();
}

} // namespace tercet

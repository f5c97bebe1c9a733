#pragma once

#include "app/session/awards/report.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace tercet {

class Profile;

/// Keeps the current player's AwardsReport up to date. It reads their games on the storage thread, and
/// replays them on a thread of its own: first a moment after start-up, and then whenever they change.
class Awards : public QObject {
    Q_OBJECT

public:
    explicit Awards(Profile& profile);
    ~Awards() override;

    /// Empty until it has been worked out for this player.
    [[nodiscard]] const std::optional<AwardsReport>& report() const { return m_report; }
    [[nodiscard]] bool isUpToDate() const { return m_report && !m_survey; }
    /// Has the first report made now, for a page that needs it.
    void hurry();

signals:
    void reportChanged();
    /// Each achievement comes once in a player's life.
    void earned(const std::vector<tercet::AchievementProgress>& achievements);

private:
    struct Memory;
    struct Survey;

    void startOver();
    void refresh();
    void tallyInBackground(const std::shared_ptr<Survey>& survey);
    void finish(const std::shared_ptr<Survey>& survey);
    void announce();

    Profile* m_profile;
    std::optional<AwardsReport> m_report;
    /// What one survey leaves for the next. Only the running one touches it.
    std::shared_ptr<Memory> m_memory;
    /// The one that is running, and whether the games have changed since it began.
    std::shared_ptr<Survey> m_survey;
    bool m_isSurveyStale = false;
    QTimer m_firstRefresh;
    /// Not a Job, which Esc would stop. It is last, so that it waits for its thread while the rest still
    /// stands.
    QThreadPool m_thread;
};

} // namespace tercet

#pragma once

#include "app/session/job.h"
#include "core/game/record.h"
#include "core/game/search.h"

namespace tercet {

/// What the solver and the rater have found out about a level so far.
struct LevelAnalysis {
    std::optional<Answer::Verdict> verdict;
    /// Replayed by the rules.
    std::optional<Record> win;
    std::optional<Rating> rating;
    Json::Object suggested;
    /// Whether the search was stopped before it had found out the rest.
    bool isStopped = false;
};

/// Finds the verdict and the win, in at most about 12 seconds whatever the budget's deadline. The mode must
/// have a solver.
[[nodiscard]] LevelAnalysis searchForWin(const LevelPtr& level, Budget budget);

/// Asks whether a level can be won, and then how hard it is, off the window's thread.
class LevelAnalyzer : public QObject {
    Q_OBJECT

public:
    LevelAnalyzer();

    /// It waits for a pause in the drawing, and does not start again for the same level. Null stops it.
    void setLevel(const LevelPtr& level);
    void startAgain();
    [[nodiscard]] const LevelAnalysis& analysis() const { return m_analysis; }
    [[nodiscard]] bool isBusy() const { return m_pause.isActive() || m_job.isRunning(); }

signals:
    void changed();

private:
    void solve();
    void rate();

    LevelPtr m_level;
    LevelAnalysis m_analysis;
    QTimer m_pause;
    Job m_job;
};

} // namespace tercet

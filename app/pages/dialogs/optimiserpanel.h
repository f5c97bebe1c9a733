#pragma once

#include "app/session/optimiserjob.h"

#include <QWidget>

class QCheckBox;

namespace tercet {

class NumberBox;
class OptimiserBar;

/// Runs the optimiser on one level: on all its wins, on the chosen one alone, or on a range of its moves.
class OptimiserPanel : public QWidget {
    Q_OBJECT

public:
    OptimiserPanel(Profile& profile, Solutions solutions, LevelPtr level, LevelTitle title);

    /// The game that is chosen in the table, if any.
    void setChosen(const std::optional<ScoreEntry>& entry);
    void stop();

signals:
    /// As OptimiserJob::improved.
    void improved();
    /// A run is over, and this is the id of the best win that it has stored.
    void found(const QString& id);

private:
    void start(Metric metric);
    void finish();
    void showStanding();
    void enableOptions();

    Solutions m_solutions;
    LevelPtr m_level;
    LevelTitle m_title;
    OptimiserJob m_job;
    std::optional<ScoreEntry> m_chosen;
    OptimiserBar* m_bar;
    QCheckBox* m_usesAll;
    QCheckBox* m_hasRange;
    /// Counted from 1, and both in the range.
    NumberBox* m_first;
    NumberBox* m_last;
};

} // namespace tercet

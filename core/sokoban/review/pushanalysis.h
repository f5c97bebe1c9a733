#pragma once

#include "core/game/analysis.h"
#include "core/sokoban/analysis/deadlocks/deadlockexplainer.h"
#include "core/sokoban/review/distancetable.h"
#include "core/sokoban/review/knownwins.h"

namespace tercet::sokoban {

/// Judges a position of a plain game by the fewest pushes that win from it.
class PushAnalysis final : public Analysis {
public:
    explicit PushAnalysis(LevelPtr level);

    [[nodiscard]] Outlook study(const Turn& turn, const Budget& budget) override;
    [[nodiscard]] Reason explain(const Turn& turn, const Moves& better,
                                 std::optional<bool> isWinnable) override;

private:
    [[nodiscard]] Pushes legalPushes(const GraphPosition& position) const;
    /// The shortest solution, if the table has come so far.
    [[nodiscard]] Pushes solutionInTable(GraphPosition position) const;
    /// These two return false if they have proved the position lost.
    bool consultTable(const GraphPosition& position, const Budget& budget);
    bool search(const Position& position, const Budget& budget);

    LevelPtr m_level;
    const Layout* m_layout;
    BoardGraph m_graph;
    Targets m_goals;
    DeadlockExplainer m_deadlocks;
    KnownWins m_wins;
    /// Only a small level has one.
    std::optional<DistanceTable> m_table;
};

} // namespace tercet::sokoban

#include "core/sokoban/analysis/deadlocks/deadlockexplainer.h"

#include "core/sokoban/analysis/deadlocks/freezedetector.h"
#include "core/sokoban/analysis/deadlocks/sealedcorral.h"
#include "core/sokoban/analysis/deadlocks/unmatchedboxes.h"

namespace tercet::sokoban {

DeadlockExplainer::DeadlockExplainer(const Layout& layout)
    : m_graph(layout.floor),
      m_goals(m_graph, SearchDirection::Forward, m_graph.squaresOf(layout.goals), KeeperModel::Teleports)
{
}

std::optional<Deadlock> DeadlockExplainer::explain(const Position& position) const
{
    const GraphPosition start = m_graph.positionOf(position);

    // Step 1. A box on a dead square could reach no goal even if it were alone.
    Squares blamed = start.boxes;
    std::erase_if(blamed, [&](SquareId box) { return m_goals.isLive(box); });
    if (!blamed.empty())
        return Deadlock{Deadlock::Kind::DeadSquare, m_graph.cellsOf(blamed)};

    // Step 2. A frozen box never moves again in a game that is won, so it must be on a goal already.
    SearchState state(m_graph);
    state.load(start.boxes);
    FreezeDetector freezes(m_goals);
    const std::span<const SquareId> frozen = freezes.frozenBoxes(state);
    blamed.assign(frozen.begin(), frozen.end());
    std::erase_if(blamed, [&](SquareId box) { return m_goals.contains(box); });
    if (!blamed.empty())
        return Deadlock{Deadlock::Kind::Frozen, m_graph.cellsOf(blamed)};

    // Step 3. Each box needs a goal of its own, and the frozen boxes are as good as walls.
    blamed = unmatchedBoxes(m_goals, start, frozen);
    if (!blamed.empty())
        return Deadlock{Deadlock::Kind::NoGoalLeft, m_graph.cellsOf(blamed)};

    // Step 4. Each corral must be opened, or finished from outside.
    state.placeKeeper(start.keeper);
    blamed = sealedCorralBoundary(m_goals, state);
    if (!blamed.empty())
        return Deadlock{Deadlock::Kind::SealedArea, m_graph.cellsOf(blamed)};
    return std::nullopt;
}

} // namespace tercet::sokoban

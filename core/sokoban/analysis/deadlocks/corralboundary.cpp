#include "core/sokoban/analysis/deadlocks/corralboundary.h"

namespace tercet::sokoban {

bool CorralBoundary::relax(SearchState& state)
{
    const BoardGraph& graph = state.graph();
    const auto isCorral = [&](SquareId square) { return state.isFree(square) && !state.reach().has(square); };
    // Removing boxes can open a corral, whose boundary is then removed in the next round.
    while (state.hasCorral()) {
        m_kept.clear();
        for (const SquareId box : state.boxes()) {
            if (std::ranges::any_of(graph.around(box), isCorral))
                m_kept.add(box);
        }
        for (int i = 0; i < m_kept.size(); ++i) {
            for (const SquareId next : graph.around(m_kept[i])) {
                if (state.hasBox(next))
                    m_kept.add(next);
            }
        }
        if (m_kept.size() == std::ssize(state.boxes()))
            return !m_targets->containsAll(state.boxes());
        state.removeIf([&](SquareId box) { return !m_kept.has(box); });
    }
    return false;
}

} // namespace tercet::sokoban

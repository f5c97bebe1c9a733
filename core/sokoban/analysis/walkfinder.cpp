#include "core/sokoban/analysis/walkfinder.h"

#include "core/sokoban/lurd.h"

#include <ranges>

namespace tercet::sokoban {

void WalkFinder::search(const SearchState& state, SquareId from, SquareId goal)
{
    m_reached.clear();
    m_reached.add(from);
    m_visits[from].steps = 0;
    for (int i = 0; i < m_reached.size() && m_reached[i] != goal; ++i) {
        const std::array<SquareId, 4>& around = m_graph->around(m_reached[i]);
        const int steps = m_visits[m_reached[i]].steps + 1;
        for (Side side = 0; side < 4; ++side) {
            if (const SquareId next = around[side]; state.isFree(next) && !m_reached.has(next)) {
                m_reached.add(next);
                m_visits[next] = {steps, side};
            }
        }
    }
}

Moves WalkFinder::walkTo(SquareId square) const
{
    Moves moves(stepsTo(square));
    for (Move& move : moves | std::views::reverse) {
        move = walkMove(allDirections[m_visits[square].heading]);
        square = m_graph->next(square, entryOf(square));
    }
    return moves;
}

} // namespace tercet::sokoban

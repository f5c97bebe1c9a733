#include "core/sokoban/solver/course.h"

#include "core/sokoban/analysis/assignment.h"

#include <utility>

namespace tercet::sokoban {

Course::Course(const BitGrid& grid, const Targets& targets, const Targets& starts, Meter& meter)
    : m_grid(&grid),
      m_targets(&targets),
      m_starts(&starts),
      m_planes(PlaneAnalysis::make(grid, targets, meter)),
      m_matching(targets, meter),
      m_hotspots(targets, meter),
      m_traffic(targets.graph().size() + 1),
      m_frozenPlane(grid.words())
{
    countTraffic();
}

void Course::countTraffic()
{
    Assignment assignment(*m_targets);
    assignment.solve(m_starts->squares());
    for (int target = 0; target < std::ssize(m_targets->squares()); ++target) {
        // The table does not know the keeper's side, so a way may end early.
        const auto distanceOf = [&](SquareId square) { return m_targets->distances(square)[target]; };
        for (SquareId square = assignment.boxOf(target), last = -1; std::exchange(last, square) != square;) {
            for (Side side = 0; side < 4 && square == last; ++side) {
                const SquareId to = destinationOf(graph(), direction(), {square, side});
                const SquareId keeper =
                    graph().next(direction() == SearchDirection::Forward ? square : to, side);
                if (to != graph().wall() && keeper != graph().wall() && distanceOf(to) < distanceOf(square)) {
                    ++m_traffic[to];
                    ++m_traffic[keeper];
                    square = to;
                }
            }
        }
    }
}

bool Course::isDeadlock(const PlaneState& state, SquareId moved)
{
    if (m_planes->freezes(state.planes().boxes, m_frozenPlane.data()))
        return true;
    m_frozen.clear();
    forEachBit(m_frozenPlane.data(), m_grid->words(),
               [&](int bit) { m_frozen.push_back(m_grid->squareOf(bit)); });
    return !m_matching.canMatch(state.boxes(), m_frozen) ||
           m_planes->hasDeadCorral(state.planes(), m_grid->bitOf(moved));
}

} // namespace tercet::sokoban

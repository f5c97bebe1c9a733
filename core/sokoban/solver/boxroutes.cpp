#include "core/sokoban/solver/boxroutes.h"

namespace tercet::sokoban {

inline SquareId BoxRoutes::afterPush(SquareId square, Side side) const
{
    const BoardGraph& graph = m_targets->graph();
    const bool isForward = m_targets->direction() == SearchDirection::Forward;
    const Side heading = isForward ? oppositeSide(side) : side;
    const SquareId to = graph.next(square, heading);
    // A push needs the square beyond the box, and a pull the one beyond the keeper.
    const bool isBlocked = ((m_obstacles.ringOf(isForward ? square : to) >> (2 * heading)) & 1U) != 0;
    return isBlocked || !m_targets->isLive(to) ? graph.wall() : to;
}

std::span<const BoxRoutes::Destination> BoxRoutes::from(SquareId box)
{
    const BoardGraph& graph = m_targets->graph();
    unsigned reached = 0;
    for (Side side = 0; side < 4; ++side)
        reached |= (m_state->reaches(graph.next(box, side)) ? 1U : 0U) << side;
    if (reached == 0)
        return {};
    m_obstacles.lift(box);
    const Side first = std::countr_zero(reached);
    m_destinations[0] = {box, first, 0, m_obstacles.cutAt(box, first)};
    m_sidesSeen[box] = reached;
    std::size_t count = 1;
    for (std::size_t index = 0; index < count; ++index) {
        const Destination here = m_destinations[index];
        for (unsigned sides = here.cut.sides; sides != 0; sides &= sides - 1) {
            const Side side = std::countr_zero(sides);
            const SquareId to = afterPush(here.square, side);
            if (to == graph.wall() || ((m_sidesSeen[to] >> side) & 1U) != 0)
                continue;
            const Obstacles::Cut cut = m_obstacles.cutAt(to, side);
            m_sidesSeen[to] |= cut.sides;
            m_destinations[count++] = {to, side, here.pushes + 1, cut};
        }
    }
    const std::span<const Destination> found = std::span(m_destinations).first(count);
    for (const Destination& destination : found)
        m_sidesSeen[destination.square] = 0;
    return count > 1 ? found : std::span<const Destination>();
}

} // namespace tercet::sokoban

#include "core/sokoban/analysis/macromovefinder.h"

namespace tercet::sokoban {

MacroMoveFinder::MacroMoveFinder(const BoardGraph& graph, KeeperModel keeper)
    : m_graph(&graph),
      m_keeper(keeper),
      m_sidesSeen(graph.size()),
      m_everywhere(graph.size() + 1, 1)
{
}

bool MacroMoveFinder::canMove(const SearchState& state, SearchDirection direction, SquareId box,
                              const SquareFlags& allowed)
{
    for (Side side = 0; side < 4; ++side) {
        if (state.reach().has(state.graph().next(box, side)) && hasRoom(state, direction, {box, side}) &&
            allowed[destinationOf(state.graph(), direction, {box, side})] != 0)
            return true;
    }
    return false;
}

void MacroMoveFinder::reset()
{
    for (const Destination& destination : m_destinations)
        m_sidesSeen[destination.square] = 0;
    m_destinations.clear();
    if (!m_articulation)
        m_articulation.emplace(*m_graph);
    m_articulation->clear();
}

void MacroMoveFinder::arrive(const SearchState& state, Destination destination)
{
    if ((m_sidesSeen[destination.square] >> destination.side & 1U) != 0)
        return;
    const std::array<SquareId, 4>& around = m_graph->around(destination.square);
    const bool isOnePart =
        m_keeper == KeeperModel::Teleports || m_articulation->partsAround(destination.square) == 1;
    const SquareId part = m_articulation->partOf(destination.square, around[destination.side]);
    for (Side side = 0; side < 4; ++side)
        destination.sides |=
            static_cast<unsigned>(
                state.isFree(around[side]) &&
                (isOnePart || m_articulation->partOf(destination.square, around[side]) == part))
            << side;
    m_sidesSeen[destination.square] |= destination.sides;
    m_destinations.push_back(destination);
}

void MacroMoveFinder::spread(const SearchState& state, SearchDirection direction, const SquareFlags& allowed)
{
    for (int index = 0; index < std::ssize(m_destinations); ++index) {
        const Destination destination = m_destinations[index];
        for (unsigned sides = destination.sides; sides != 0; sides &= sides - 1) {
            const Push push{destination.square, std::countr_zero(sides)};
            const SquareId to = destinationOf(*m_graph, direction, push);
            if (allowed[to] != 0 && hasRoom(state, direction, push))
                arrive(state, {to, push.side, 0, destination.pushes + 1, index});
        }
    }
}

std::span<const MacroMoveFinder::Destination> MacroMoveFinder::from(const SearchState& state,
                                                                    SearchDirection direction, SquareId box,
                                                                    const SquareFlags& allowed)
{
    reset();
    m_articulation->add(state, box);
    for (Side side = 0; side < 4; ++side) {
        // In reverse play the keeper may begin on a box, and that square is in its reach but not free.
        if (const SquareId next = m_graph->next(box, side); state.reach().has(next) && state.isFree(next))
            arrive(state, {box, side});
    }
    spread(state, direction, allowed);
    return m_destinations;
}

std::span<const MacroMoveFinder::Destination> MacroMoveFinder::fromAny(const SearchState& state,
                                                                       SearchDirection direction,
                                                                       std::span<const SquareId> starts)
{
    reset();
    for (const SquareId start : starts) {
        if (!state.isFree(start))
            continue;
        if (m_keeper == KeeperModel::Walks && !m_articulation->covers(start))
            m_articulation->add(state, start);
        for (Side side = 0; side < 4; ++side) {
            if (state.isFree(m_graph->next(start, side)))
                arrive(state, {start, side});
        }
        // A start without a free side is still a place where the box can be.
        if (m_sidesSeen[start] == 0)
            m_destinations.push_back({start});
    }
    spread(state, direction, m_everywhere);
    return m_destinations;
}

Pushes MacroMoveFinder::pushesOf(SearchState& state, SearchDirection direction, MacroMove move)
{
    state.lift(move.from);
    const std::span<const Destination> destinations = from(state, direction, move.from);
    state.put(move.from);
    const Destination* destination = &*std::ranges::find_if(destinations, [&](const Destination& each) {
        return each.square == move.to && (each.sides >> move.side & 1U) != 0;
    });
    Pushes pushes;
    for (; destination->previous >= 0; destination = &destinations[destination->previous])
        pushes.push_back({destinations[destination->previous].square, destination->side});
    std::ranges::reverse(pushes);
    return pushes;
}

} // namespace tercet::sokoban

#include "core/sokoban/review/distancetable.h"

namespace tercet::sokoban {

DistanceTable::DistanceTable(const BoardGraph& graph, const Squares& goals, const Squares& starts)
    : m_toStarts(graph, SearchDirection::Backward, starts),
      m_freezes(m_toStarts),
      m_state(graph),
      m_boxes(graph.words())
{
    m_state.load(goals);
    for (const SquareId keeper : regionsAround(graph, goals)) {
        m_state.placeKeeper(keeper);
        add(0);
    }
}

void DistanceTable::add(int distance)
{
    if (distanceOf(m_state.hash()))
        return;
    m_distances.set(m_state.hash(), distance);
    m_state.store(m_boxes.add());
    *m_keepers.add() = m_state.keeper();
}

void DistanceTable::grow()
{
    constexpr int positionsPerCall = 256;
    const BoardGraph& graph = m_state.graph();
    Pushes pulls;
    for (const int end = m_next + positionsPerCall; m_next < end && !isComplete(); ++m_next) {
        m_state.load(m_boxes.row(m_next));
        m_state.placeKeeper(m_keepers[m_next]);
        const int distance = m_distances.find(m_state.hash());
        pulls.clear();
        forEachPush(m_state, m_toStarts, m_state.boxes(), [&](Push pull, SquareId /*to*/) {
            pulls.push_back(pull);
            return false;
        });
        for (const Push pull : pulls) {
            const SquareId to = destinationOf(graph, SearchDirection::Backward, pull);
            m_state.move(pull.from, to);
            if (!m_freezes.isDeadlock(m_state, to)) {
                m_state.placeKeeper(graph.next(to, pull.side));
                add(distance + 1);
            }
            m_state.move(to, pull.from);
        }
    }
}

} // namespace tercet::sokoban

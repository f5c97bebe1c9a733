#include "core/sokoban/analysis/articulationpoints.h"

namespace tercet::sokoban {

ArticulationPoints::ArticulationPoints(const BoardGraph& graph) : m_graph(&graph), m_nodes(graph.size() + 1)
{
}

void ArticulationPoints::clear()
{
    m_clearedAt = m_visits;
}

void ArticulationPoints::add(const SearchState& state, SquareId root)
{
    m_visited.clear();
    const auto enter = [&](SquareId square, SquareId parent) {
        ++m_visits;
        m_nodes[square] = {m_visits, m_visits, parent, square, square == root ? 0 : 1};
        m_visited.push_back(square);
    };
    // The search is a loop, because the floor of a large level would overflow the stack of a recursive one.
    enter(root, m_graph->wall());
    for (SquareId square = root;;) {
        Node& node = m_nodes[square];
        SquareId child = -1;
        while (node.nextSide < 4 && child < 0) {
            const SquareId next = m_graph->next(square, node.nextSide++);
            if (covers(next))
                node.low = std::min(node.low, m_nodes[next].order);
            else if (state.isFree(next))
                child = next;
        }
        if (child >= 0) {
            enter(child, square);
            square = child;
            continue;
        }
        if (square == root)
            break;
        Node& parent = m_nodes[node.parent];
        parent.low = std::min(parent.low, node.low);
        parent.subtreeSize += node.subtreeSize;
        // No edge leads from the subtree past the parent, so a box on the parent cuts the subtree off.
        if (node.low >= parent.order) {
            parent.cutOff += node.subtreeSize;
            ++parent.parts;
        }
        square = node.parent;
    }
    // A square that is not cut off by its parent shares the component of that parent.
    for (const SquareId square : std::span(m_visited).subspan(1)) {
        Node& node = m_nodes[square];
        if (node.low < m_nodes[node.parent].order)
            node.component = m_nodes[node.parent].component;
    }
}

int ArticulationPoints::areaOf(SquareId square, SquareId neighbor) const
{
    if (const Node& head = m_nodes[partOf(square, neighbor)]; head.parent == square)
        return head.subtreeSize;
    return m_nodes[m_visited.front()].subtreeSize - m_nodes[square].cutOff;
}

} // namespace tercet::sokoban

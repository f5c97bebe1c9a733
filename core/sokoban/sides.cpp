#include "core/sokoban/sides.h"

#include <algorithm>

namespace tercet::sokoban {

Sides::Sides(const Grid<bool>& open, Cell root) : m_visits(open.size())
{
    struct Node {
        Cell cell;
        int parent = 0;
        /// The earliest cell that an edge from this one or from below it leads to.
        int low = 0;
        int nextSide = 0;
    };
    // Indexed by order, so that node 0 is the root's missing parent.
    std::vector<Node> nodes{{}, {root, 0, 1}};
    m_visits[root].order = 1;
    for (int current = 1; current != 0;) {
        Node& node = nodes[current];
        if (node.nextSide == 4) {
            current = node.parent;
            nodes[current].low = std::min(nodes[current].low, node.low);
            continue;
        }
        const Cell next = node.cell + allDirections[node.nextSide++];
        if (!open.valueAt(next))
            continue;
        if (m_visits[next].order != 0) {
            node.low = std::min(node.low, m_visits[next].order);
        } else {
            const int order = static_cast<int>(nodes.size());
            m_visits[next].order = order;
            nodes.push_back({next, current, order});
            current = order;
        }
    }
    for (int order = 2; order < std::ssize(nodes); ++order) {
        const Node& node = nodes[order];
        m_visits[node.cell].component =
            node.low >= node.parent ? order : m_visits[nodes[node.parent].cell].component;
    }
}

int Sides::componentOf(Cell cell, Direction side) const
{
    const Visit here = m_visits[cell];
    const Visit there = m_visits.valueAt(cell + side);
    if (here.order == 0 || there.order == 0)
        return 0;
    return here.order > there.order ? here.component : there.component;
}

bool Sides::joined(Cell cell, Direction a, Direction b) const
{
    const int component = componentOf(cell, a);
    return component != 0 && component == componentOf(cell, b);
}

} // namespace tercet::sokoban

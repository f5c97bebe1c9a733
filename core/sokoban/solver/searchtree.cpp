#include "core/sokoban/solver/searchtree.h"

namespace tercet::sokoban {

int SearchTree::add(const Position& position, int parent, MacroMove move)
{
    const int node = size();
    std::copy_n(position.boxes, m_graph->words(), m_boxes.add());
    *m_links.add() = {parent,
                      static_cast<std::uint16_t>(position.keeper),
                      static_cast<std::uint16_t>(move.from),
                      static_cast<std::uint16_t>(move.to),
                      static_cast<std::uint8_t>(move.side),
                      move.isSinglePush};
    m_table.set(position.hash, node);
    return node;
}

Pushes SearchTree::pushesOf(int node) const
{
    SearchState state(*m_graph);
    MacroMoveFinder macroMoves(*m_graph);
    Pushes backwards;
    for (; m_links[node].parent != none; node = m_links[node].parent) {
        const Link& link = m_links[node];
        if (link.isSinglePush) {
            backwards.push_back({link.from, link.side});
            continue;
        }
        state.load(boxesOf(link.parent));
        state.placeKeeper(keeperOf(link.parent));
        const Pushes pushes = macroMoves.pushesOf(state, m_direction, {link.from, link.to, link.side});
        backwards.insert(backwards.end(), pushes.rbegin(), pushes.rend());
    }
    if (m_direction == SearchDirection::Forward)
        return {backwards.rbegin(), backwards.rend()};
    // The push that undoes a pull starts where the pull has left the box, with the keeper on the same side.
    for (Push& pull : backwards)
        pull.from = destinationOf(*m_graph, SearchDirection::Backward, pull);
    return backwards;
}

} // namespace tercet::sokoban

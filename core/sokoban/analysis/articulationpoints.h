#pragma once

#include "core/sokoban/analysis/searchstate.h"

namespace tercet::sokoban {

/// Tells in constant time, for every square of a region of free floor, into which parts one more box there
/// would cut the region. One depth-first search (Hopcroft and Tarjan) finds the biconnected components: two
/// neighbours of a square stay joined without it exactly when their edges to it lie in the same component.
class ArticulationPoints {
public:
    explicit ArticulationPoints(const BoardGraph& graph);

    /// Forgets all regions.
    void clear();
    /// Analyses the region of `root`. The queries below are only for squares of regions that were added.
    void add(const SearchState& state, SquareId root);
    [[nodiscard]] bool covers(SquareId square) const { return m_nodes[square].order > m_clearedAt; }

    /// Names the part in which the free square `neighbor` would lie with a box on `square`.
    [[nodiscard]] SquareId partOf(SquareId square, SquareId neighbor) const
    {
        return m_nodes[m_nodes[neighbor].order > m_nodes[square].order ? neighbor : square].component;
    }

    /// Whether the keeper could walk from one side of a box on `square` to another. False if either is
    /// blocked.
    [[nodiscard]] bool canWalkRound(SquareId square, Side from, Side to) const
    {
        const SquareId a = m_graph->next(square, from);
        const SquareId b = m_graph->next(square, to);
        return covers(a) && covers(b) && partOf(square, a) == partOf(square, b);
    }

    /// The number of parts that a box on the square would leave of its region.
    [[nodiscard]] int partsAround(SquareId square) const { return m_nodes[square].parts; }
    /// The number of squares in the neighbour's part. Only for the region that was added last.
    [[nodiscard]] int areaOf(SquareId square, SquareId neighbor) const;

private:
    struct Node {
        /// When the search came to the square, and the earliest square that an edge from its subtree leads
        /// to.
        std::int64_t order = 0;
        std::int64_t low = 0;
        SquareId parent = 0;
        /// Names the biconnected component of the edge to the parent.
        SquareId component = 0;
        int parts = 0;
        Side nextSide = 0;
        /// The squares of its subtree, and those that a box on it would cut off. Both count the square
        /// itself.
        int subtreeSize = 1;
        int cutOff = 1;
    };

    const BoardGraph* m_graph;
    std::vector<Node> m_nodes;
    Squares m_visited;
    /// The count of visits is never reset, so clearing only has to remember it.
    std::int64_t m_clearedAt = 0;
    std::int64_t m_visits = 0;
};

} // namespace tercet::sokoban

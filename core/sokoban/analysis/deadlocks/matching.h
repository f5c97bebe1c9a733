#pragma once

#include "core/sokoban/analysis/boardgraph.h"

#include <algorithm>

namespace tercet::sokoban {

/// A bipartite matching of boxes to targets, grown by augmenting paths (Kuhn's algorithm). Boxes are known by
/// their squares, and targets by their indices.
class Matching {
public:
    static constexpr int none = -1;

    /// The box can reach the target.
    struct Edge {
        SquareId box = none;
        int target = none;
    };

    Matching(const BoardGraph& graph, std::size_t targetCount)
        : m_boxOf(targetCount, none),
          m_reachedBy(targetCount),
          m_targetOf(graph.size())
    {
    }

    void clear() { std::ranges::fill(m_boxOf, none); }

    /// The target must be free.
    void assign(Edge edge)
    {
        m_boxOf[edge.target] = edge.box;
        m_targetOf[edge.box] = edge.target;
    }

    /// Gives one more box a target, and moves other boxes on to further targets if that is needed. Returns
    /// the target that was free before, or `none` if there is no way.
    ///
    /// `edges` tells which boxes reach which targets. `edges.add(box)` names a box of interest, and
    /// `edges.next()` gives an Edge of such a box to a target that it has not given before, or an empty Edge.
    template <typename Edges>
    int augment(SquareId box, Edges& edges)
    {
        m_rivals.assign(1, box);
        edges.add(box);
        for (Edge edge = edges.next(); edge.target != none; edge = edges.next()) {
            m_reachedBy[edge.target] = edge.box;
            if (const SquareId owner = m_boxOf[edge.target]; owner != none) {
                m_rivals.push_back(owner);
                edges.add(owner);
                continue;
            }
            // Each box on the path takes the target that it reached, and leaves its own to the box before it.
            const int freeTarget = edge.target;
            while (edge.box != box) {
                const int vacated = m_targetOf[edge.box];
                assign(edge);
                edge = {m_reachedBy[vacated], vacated};
            }
            assign(edge);
            return freeTarget;
        }
        return none;
    }

    /// After `augment` has failed: boxes that together reach one target fewer than they need.
    [[nodiscard]] const Squares& rivals() const { return m_rivals; }

private:
    Squares m_boxOf;
    Squares m_reachedBy;
    std::vector<int> m_targetOf;
    Squares m_rivals;
};

} // namespace tercet::sokoban

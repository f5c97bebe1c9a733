#pragma once

#include "core/game/game.h"
#include "core/sokoban/analysis/searchstate.h"

namespace tercet::sokoban {

/// The keeper's shortest walks from one square, by a breadth-first search that costs only the squares that it
/// visits. The queries are about the last search.
class WalkFinder {
public:
    explicit WalkFinder(const BoardGraph& graph)
        : m_graph(&graph),
          m_reached(graph),
          m_visits(graph.size() + 1)
    {
    }

    /// Stops early once it has reached `goal`.
    void search(const SearchState& state, SquareId from, SquareId goal = -1);

    [[nodiscard]] bool reaches(SquareId square) const { return m_reached.has(square); }
    [[nodiscard]] int squaresReached() const { return m_reached.size(); }

    // These are only for squares that were reached.
    [[nodiscard]] int stepsTo(SquareId square) const { return m_visits[square].steps; }
    /// The side from which the walk enters the square.
    [[nodiscard]] Side entryOf(SquareId square) const { return oppositeSide(m_visits[square].heading); }
    /// Of all shortest walks, the first in the order left, up, right, down. Generated levels and scored
    /// reverse games depend on this choice, so it must not change.
    [[nodiscard]] Moves walkTo(SquareId square) const;

private:
    struct Visit {
        int steps = 0;
        Side heading = 0;
    };

    const BoardGraph* m_graph;
    SquareSet m_reached;
    std::vector<Visit> m_visits;
};

} // namespace tercet::sokoban

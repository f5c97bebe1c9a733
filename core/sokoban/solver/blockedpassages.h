#pragma once

#include "core/sokoban/analysis/searchstate.h"

namespace tercet::sokoban {

/// Counts the passages that boxes block without cutting any floor off. That happens where a chain of boxes
/// joins two separate walls: the keeper can no longer pass between them, but may still walk round one. Walls
/// and boxes that touch, diagonally too, are merged with a union-find structure.
class BlockedPassages {
public:
    explicit BlockedPassages(const BoardGraph& graph);

    /// The number of passages that the state's boxes block. A lifted box is left out.
    int count(const SearchState& state);
    /// How many more a box on the square would block, in the state that was counted last.
    [[nodiscard]] int blockedBy(const SearchState& state, SquareId square) const;

private:
    [[nodiscard]] int rootOf(int piece) const;

    const BoardGraph* m_graph;
    /// A piece is a square or, after those, a connected wall.
    std::vector<std::array<int, 8>> m_piecesAround;
    std::vector<int> m_parents;
};

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/solver/ringshape.h"

namespace tercet::sokoban {

/// Tells for any square how a box there would cut the floor, while one box of a position is lifted. Walls and
/// boxes that touch, diagonally too, form obstacles. A box cuts the floor exactly where it closes a loop:
/// where it touches one obstacle twice, with free sides between. So only the boxes are searched, and not the
/// floor.
class Obstacles {
public:
    explicit Obstacles(const BoardGraph& graph);

    /// Analyses these boxes, with none lifted.
    void load(std::span<const SquareId> boxes);
    /// Takes one of them off the board, and puts back the one before.
    void lift(SquareId box);

    [[nodiscard]] Ring ringOf(SquareId square) const { return m_rings[square]; }
    /// The same without any box.
    [[nodiscard]] Ring wallsAround(SquareId square) const { return m_walls[square]; }
    /// The squares of the cells of a ring. Those that are no floor have numbers from `wall()` up.
    [[nodiscard]] const std::array<int, 8>& cellsAround(SquareId square) const { return m_pieces[square]; }

    /// What a box on a square does to the floor round it.
    struct Cut {
        /// The parts into which it cuts its region.
        int parts = 1;
        /// The passages that it blocks by joining separate walls, whether or not that cuts any floor off.
        int passages = 0;
        /// The sides that the keeper can walk to from the one that was asked for, as bits.
        unsigned sides = 0;
    };

    /// The side must be free.
    [[nodiscard]] Cut cutAt(SquareId square, Side side) const
    {
        const RingShape& shape = ringShapes[m_rings[square]];
        return shape.groupCount == 1 ? Cut{1, 0, shape.groups[0]} : cutBetweenGroups(square, side);
    }

private:
    /// A piece is a square or, after those, a connected wall. One depth-first search over the pieces finds
    /// for each box the subtrees that only it joins to the rest.
    struct Piece {
        /// When the search came to it, and when it had left its subtree. `order` is 0 before that.
        int order = 0;
        int end = 0;
        int root = 0;
        bool hasWallBelow = false;
        int cutOffCount = 0;
        std::array<int, 4> cutOff{};
    };

    /// The cells of a ring that hold boxes or begin a wall.
    [[nodiscard]] unsigned linksOf(SquareId box) const
    {
        return (m_rings[box] & ~m_walls[box]) | m_distinctWalls[box];
    }
    void toggle(SquareId box);
    /// Returns the earliest `order` that an edge from the subtree leads to.
    int visit(int piece, int root);
    /// A piece that stands for the obstacle of this one, without the lifted box.
    [[nodiscard]] int obstacleOf(int piece) const;
    [[nodiscard]] Cut cutBetweenGroups(SquareId square, Side side) const;

    int m_firstWall;
    std::vector<std::array<int, 8>> m_pieces;
    std::vector<Ring> m_walls;
    /// One cell of the ring for each wall that it has.
    std::vector<Ring> m_distinctWalls;
    std::vector<Ring> m_rings;
    std::vector<Piece> m_nodes;
    /// For each wall, the boxes that touch it.
    std::vector<Squares> m_boxesAtWall;
    SquareId m_lifted = -1;
    int m_visits = 0;
};

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/layout.h"

#include <span>

namespace tercet::sokoban {

/// The number of a floor square, counted in reading order. One more number stands for all walls.
using SquareId = int;
using Squares = std::vector<SquareId>;
/// A flag for each square, and one for the wall.
using SquareFlags = std::vector<std::uint8_t>;
/// A side of a square, as the index of a Direction.
using Side = int;

[[nodiscard]] constexpr Side oppositeSide(Side side)
{
    return side ^ 2;
}

/// A Position in the square numbers of a BoardGraph.
struct GraphPosition {
    Squares boxes;
    SquareId keeper = 0;
};

/// The floor of a level as a graph: numbered squares with four neighbours each. Whatever is not floor,
/// beyond the edge too, is the one square `wall()`, so no search needs to check bounds.
class BoardGraph {
public:
    explicit BoardGraph(const Grid<bool>& floor);

    /// The number of floor squares.
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] SquareId wall() const { return m_size; }
    /// The number of BitWords in a set of squares.
    [[nodiscard]] int words() const { return (m_size / 64) + 1; }
    /// By Side. The wall's neighbours are the wall.
    [[nodiscard]] const std::array<SquareId, 4>& around(SquareId square) const { return m_around[square]; }
    [[nodiscard]] SquareId next(SquareId square, Side side) const { return m_around[square][side]; }

    /// Zobrist keys. The hash of a position is the sum of the keys of its boxes and its keeper, so a push
    /// updates it in constant time.
    [[nodiscard]] std::uint64_t boxKey(SquareId square) const { return m_keys[square]; }
    [[nodiscard]] std::uint64_t keeperKey(SquareId square) const
    {
        return m_keys[square] * (m_keys[square] >> 29U);
    }

    [[nodiscard]] Cell cellOf(SquareId square) const { return m_cells[square]; }
    [[nodiscard]] std::vector<Cell> cellsOf(std::span<const SquareId> squares) const;
    /// The wall for a cell that is not floor.
    [[nodiscard]] SquareId squareAt(Cell cell) const { return m_squares.valueAt(cell, wall()); }
    /// The marked floor squares, in reading order.
    [[nodiscard]] Squares squaresOf(const Grid<bool>& marked) const;
    [[nodiscard]] GraphPosition positionOf(const Position& position) const
    {
        return {squaresOf(position.boxes), squareAt(position.keeper)};
    }
    /// The size of the board's rectangle.
    [[nodiscard]] Size extent() const { return m_squares.size(); }

private:
    int m_size = 0;
    std::vector<Cell> m_cells;
    Grid<SquareId> m_squares;
    std::vector<std::array<SquareId, 4>> m_around;
    std::vector<std::uint64_t> m_keys;
};

/// The eight cells round a cell, as offsets, clockwise from its left.
inline constexpr std::array<Cell, 8> ringOffsets{
    {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};

} // namespace tercet::sokoban

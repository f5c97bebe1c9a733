#include "core/sokoban/analysis/boardgraph.h"

#include "core/base/random.h"

namespace tercet::sokoban {

BoardGraph::BoardGraph(const Grid<bool>& floor)
{
    m_cells.reserve(floor.size().area());
    for (const Cell cell : floor.size()) {
        if (floor[cell])
            m_cells.push_back(cell);
    }
    m_size = static_cast<int>(m_cells.size());
    m_squares = Grid<SquareId>(floor.size(), wall());
    for (SquareId square = 0; square < m_size; ++square)
        m_squares[m_cells[square]] = square;

    m_around.resize(m_size + 1, {wall(), wall(), wall(), wall()});
    m_keys.resize(m_size);
    Random random(defaultSeed);
    for (SquareId square = 0; square < m_size; ++square) {
        for (Side side = 0; side < 4; ++side)
            m_around[square][side] = squareAt(m_cells[square] + allDirections[side]);
        m_keys[square] = random.next();
    }
}

std::vector<Cell> BoardGraph::cellsOf(std::span<const SquareId> squares) const
{
    std::vector<Cell> cells;
    cells.reserve(squares.size());
    for (const SquareId square : squares)
        cells.push_back(m_cells[square]);
    return cells;
}

Squares BoardGraph::squaresOf(const Grid<bool>& marked) const
{
    Squares squares;
    for (SquareId square = 0; square < m_size; ++square) {
        if (marked[m_cells[square]])
            squares.push_back(square);
    }
    return squares;
}

} // namespace tercet::sokoban

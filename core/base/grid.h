#pragma once

#include "core/base/cell.h"

#include <cassert>
#include <string>
#include <vector>

namespace tercet {

/// A board as text, top row first.
using Rows = std::vector<std::string>;

/// A value for each cell of a rectangle. `operator[]` needs a cell within it.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{}) : m_size(size), m_elements(size.area(), Element{fill}) {}

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] bool contains(Cell cell) const { return m_size.contains(cell); }

    [[nodiscard]] T& operator[](Cell cell) { return m_elements[index(cell)].value; }
    [[nodiscard]] const T& operator[](Cell cell) const { return m_elements[index(cell)].value; }
    /// The value at `cell`, or `outside` beyond the edge.
    [[nodiscard]] T valueAt(Cell cell, const T& outside = T{}) const
    {
        return contains(cell) ? (*this)[cell] : outside;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    /// The wrapper lets Grid<bool> hand out references, which std::vector<bool> cannot.
    struct Element {
        T value;
        friend bool operator==(const Element&, const Element&) = default;
    };

    [[nodiscard]] int index(Cell cell) const
    {
        assert(contains(cell));
        return (cell.y * m_size.width) + cell.x;
    }

    Size m_size;
    std::vector<Element> m_elements;
};

/// A flood fill: the cells joined to `start` through cells that `passable` accepts, nearest first. Marks them
/// in `seen`, and never enters a cell that was marked before.
template <typename Passable>
std::vector<Cell> flood(Grid<bool>& seen, Cell start, Passable passable)
{
    std::vector<Cell> cells{start};
    seen[start] = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Direction direction : allDirections) {
            const Cell next = cells[i] + direction;
            if (seen.contains(next) && !seen[next] && passable(next)) {
                seen[next] = true;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

/// The rows of a board whose cells `symbol` turns into characters.
template <typename Symbol>
[[nodiscard]] Rows rowsOf(Size size, Symbol symbol)
{
    Rows rows(size.height, std::string(size.width, ' '));
    for (const Cell cell : size)
        rows[cell.y][cell.x] = symbol(cell);
    return rows;
}

/// The smallest rectangle that holds all rows.
[[nodiscard]] inline Size sizeOf(const Rows& rows)
{
    Size size{0, static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        if (static_cast<int>(row.size()) > size.width)
            size.width = static_cast<int>(row.size());
    }
    return size;
}

} // namespace tercet

#pragma once

#include "core/base/grid.h"

namespace tercet::sokoban {

/// Tells in constant time whether the keeper can walk round a box from one side to another.
/// Two neighbours of a cell are joined without it exactly when their edges to it lie in one
/// biconnected component, and one depth-first search finds those for all cells.
class Sides {
public:
    /// Covers the cells of `open` that are joined to `root`, which must be open.
    Sides(const Grid<bool>& open, Cell root);

    /// With a box at `cell`, and only there. False if either side is not open.
    [[nodiscard]] bool joined(Cell cell, Direction a, Direction b) const;

private:
    struct Visit {
        /// The order of discovery from 1; 0 for a cell that was not reached.
        int order = 0;
        /// The component of the edge by which the cell was reached.
        int component = 0;
    };

    [[nodiscard]] int componentOf(Cell cell, Direction side) const;

    Grid<Visit> m_visits;
};

/// A box's cell, and the side of it on which the keeper stands.
struct Stance {
    Cell box;
    Direction side = Direction::Left;

    [[nodiscard]] Cell keeper() const { return box + side; }
};

template <typename T>
class StanceMap {
public:
    explicit StanceMap(Size size) : m_values(size) {}

    [[nodiscard]] T& operator[](Stance stance) { return m_values[stance.box][indexOf(stance.side)]; }
    [[nodiscard]] const T& operator[](Stance stance) const
    {
        return m_values[stance.box][indexOf(stance.side)];
    }

private:
    Grid<std::array<T, 4>> m_values;
};

} // namespace tercet::sokoban

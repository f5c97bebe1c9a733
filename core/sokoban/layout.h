#pragma once

#include "core/base/error.h"
#include "core/base/grid.h"

namespace tercet::sokoban {

/// What moves during a game.
struct Position {
    Grid<bool> boxes;
    Cell keeper;

    friend bool operator==(const Position&, const Position&) = default;
};

/// The fixed parts of a level, and its start.
struct Layout {
    Grid<bool> walls;
    /// The squares that walls do not cut off from the keeper. All else is decoration.
    Grid<bool> floor;
    /// On the floor only, as are the boxes of a position.
    Grid<bool> goals;
    Grid<bool> decorativeGoals;
    Grid<bool> decorativeBoxes;
    Position start;
    int boxCount = 0;

    [[nodiscard]] Size size() const { return walls.size(); }
    [[nodiscard]] bool isFloor(Cell cell) const { return floor.valueAt(cell); }
    [[nodiscard]] bool isFree(const Position& position, Cell cell) const
    {
        return isFloor(cell) && !position.boxes[cell];
    }
};

/// Reads and checks plain XSB rows.
[[nodiscard]] Result<Layout> readLayout(const Rows& rows);

/// XSB without trailing spaces.
[[nodiscard]] Rows writeRows(const Layout& layout, const Position& position);

/// The start with only the floor, cropped, and all else as wall. It is the same for any margin and
/// decoration.
[[nodiscard]] Rows canonicalRows(const Layout& layout);

} // namespace tercet::sokoban

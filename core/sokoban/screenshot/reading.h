#pragma once

#include "core/sokoban/screenshot/pixels.h"
#include "core/sokoban/screenshot/role.h"

namespace tercet::sokoban::screenshot {

/// Tiles that look alike, and what they are taken for.
struct TileGroup {
    Role role = Role::Outside;
    /// A typical one first.
    std::vector<Cell> cells;
};

/// A board as it was read from a picture. Each cell of the grid is in one group.
struct Reading {
    TileGrid grid;
    /// In the order of their roles.
    std::vector<TileGroup> groups;

    [[nodiscard]] Grid<Role> roles() const;
};

/// XSB without trailing spaces.
[[nodiscard]] Rows xsbOf(const Grid<Role>& roles);

} // namespace tercet::sokoban::screenshot

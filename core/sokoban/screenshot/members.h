#pragma once

#include "core/sokoban/screenshot/role.h"
#include "core/sokoban/screenshot/rooms.h"

namespace tercet::sokoban::screenshot {

/// A group, as far as it is in the room.
struct Member {
    int group = 0;
    std::vector<Cell> cells;
    /// How many of its cells touch a wall, and how many touch another of its own.
    int atWall = 0;
    int huddled = 0;
    double wallDistance = 0;
    /// Its distance from itself upside down.
    double lopsidedness = 0;

    [[nodiscard]] int count() const { return static_cast<int>(cells.size()); }
};

/// The most common first. Empty if there are too many for a board.
[[nodiscard]] std::vector<Member> membersOf(const Grouping& grouping, const Room& room);

/// With a role for each member: the boxes that are jammed, or that no pushes could bring to a goal even on an
/// empty board.
[[nodiscard]] int deadBoxes(Size grid, const std::vector<Member>& members, const std::vector<Role>& roles);

} // namespace tercet::sokoban::screenshot

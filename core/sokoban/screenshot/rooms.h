#pragma once

#include "core/sokoban/screenshot/looks.h"

namespace tercet::sokoban::screenshot {

/// A guess at which groups are walls, and a part of the grid that they enclose.
struct Room {
    std::vector<int> wallGroups;
    /// For each of those but the first, its distance from the ones before it.
    std::vector<double> wallLinks;
    std::vector<Cell> cells;
    /// Whether the edge of the grid is part of what encloses it.
    bool isOpen = false;
};

/// Takes each of a few common groups for the wall, adds its look-alikes one by one, and lists what they
/// enclose on the way. No room is listed twice.
[[nodiscard]] std::vector<Room> findRooms(const Grouping& grouping, bool mayBeOpen);

[[nodiscard]] double distanceFromWalls(const Grouping& grouping, const Room& room, int group);

} // namespace tercet::sokoban::screenshot

#pragma once

#include "core/sokoban/screenshot/role.h"
#include "core/sokoban/screenshot/rooms.h"

#include <map>

namespace tercet::sokoban::screenshot {

/// A role for each group that occurs in a room.
struct Casting {
    std::map<int, Role> roles;
    /// How unlike a Sokoban level it is. A point is about a factor of e in the odds.
    double cost = 0;
    /// How far a box is from the floor: the measure for all other distances in this picture.
    double unit = 1;
};

/// The likeliest casting, if one costs less than `maxCost`. It knows no colours: only that a level has one
/// keeper and as many boxes as goals, that its boxes can reach goals, and which tiles resemble which.
[[nodiscard]] std::optional<Casting> castRoles(const Grouping& grouping, const Room& room, double maxCost);

} // namespace tercet::sokoban::screenshot

#pragma once

#include <array>
#include <cstdint>

namespace tercet::sokoban::screenshot {

/// What a tile is. Those that are most often mistaken come first, which is how the player sees them.
enum class Role : std::uint8_t { Keeper, KeeperOnGoal, Box, BoxOnGoal, Goal, Floor, Wall, Outside };

inline constexpr std::array allRoles{Role::Keeper, Role::KeeperOnGoal, Role::Box,  Role::BoxOnGoal,
                                     Role::Goal,   Role::Floor,        Role::Wall, Role::Outside};

[[nodiscard]] constexpr int indexOf(Role role)
{
    return static_cast<int>(role);
}

/// In XSB.
[[nodiscard]] constexpr char symbolOf(Role role)
{
    return "@+$*. # "[indexOf(role)];
}

} // namespace tercet::sokoban::screenshot

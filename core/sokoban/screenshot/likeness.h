#pragma once

#include "core/sokoban/screenshot/looks.h"

// Ways in which tiles resemble each other in most Sokoban programs, whatever their colours.
namespace tercet::sokoban::screenshot {

/// From 0 to 1: whether two pieces differ from the floor in the same spots.
[[nodiscard]] double shapeLikeness(const Look& a, const Look& b, const Look& floor);

/// From -1 to 1: whether `onGoal` differs from `piece` in the way in which the goal differs from the floor.
[[nodiscard]] double showsGoal(const Look& onGoal, const Look& piece, const Look& goal, const Look& floor);

/// How much more a tile differs from the floor in its middle than round that, as a distance. A faint goal
/// does, and a shadow or the other colour of a chequered floor does not.
[[nodiscard]] double markInMiddle(const Look& tile, const Look& floor);

} // namespace tercet::sokoban::screenshot

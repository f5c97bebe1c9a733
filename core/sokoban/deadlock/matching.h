#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// Boxes that together can reach fewer goals than they need, when only walls and the `frozen`
/// boxes, all of them on goals, are in the way. Empty if each can have its own goal, or if the
/// work ran out.
[[nodiscard]] std::vector<Cell> boxesShortOfGoals(const Layout& layout, const Position& position,
                                                  const Grid<bool>& frozen);

} // namespace tercet::sokoban

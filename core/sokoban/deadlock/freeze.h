#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// The boxes that no winning line moves again: on both axes they are held by walls, by each other,
/// or by having only dead squares to go to.
[[nodiscard]] Grid<bool> frozenBoxes(const Layout& layout, const Position& position, const Grid<bool>& live);

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// The boxes round an area that the keeper can neither open nor finish from outside. Empty if a
/// small search proves that of no area.
[[nodiscard]] std::vector<Cell> boxesSealingAnArea(const Layout& layout, const Position& position,
                                                   const Grid<bool>& live);

} // namespace tercet::sokoban

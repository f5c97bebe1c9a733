#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// XSB of a level that starts in this position. If the floor reaches the board's edge, a wall is put round
/// that: without the boxes that have left it, the edge would be read in another place.
[[nodiscard]] Rows positionRows(const Layout& layout, const Position& position);

} // namespace tercet::sokoban

#pragma once

#include "core/base/budget.h"
#include "core/sokoban/screenshot/reading.h"

namespace tercet::sokoban::screenshot {

// Each takes a picture of 1 to `maxPixels` pixels. When the budget is spent, the answer is the best so far.

/// Looks for a board in a part of the picture. Empty if nothing there repeats and encloses a room.
[[nodiscard]] std::optional<Reading> findBoard(const Pixels& pixels, const Area& within,
                                               const Budget& budget);

/// Reads the tiles of a grid that is known. It always has an answer, though that may be no level.
[[nodiscard]] Reading readGrid(const Pixels& pixels, const TileGrid& grid, const Budget& budget);

} // namespace tercet::sokoban::screenshot

#pragma once

#include "core/sokoban/screenshot/pitch.h"

namespace tercet::sokoban::screenshot {

/// The grid that has a corner at `x`, `y`. It covers `within`, with the tiles at the edge that are mostly
/// inside. Empty if it would have too few tiles or too many.
[[nodiscard]] std::optional<TileGrid> gridThrough(double x, double y, const Pitch& pitch, const Area& within);

/// The few grids of that pitch whose lines may be the edges of tiles, the likeliest first.
[[nodiscard]] std::vector<TileGrid> likelyGrids(const AreaSums& sums, const Area& within, const Pitch& pitch);

} // namespace tercet::sokoban::screenshot

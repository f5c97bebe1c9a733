#pragma once

#include "core/collapse/rules.h"

// Boards from random numbers. The same random state always gives the same board, because replays of runs and
// numbered boards depend on it.
namespace tercet::collapse {

/// One draw for each cell, in reading order.
[[nodiscard]] Tiles dealTiles(Size size, int colors, Random& random);

struct ClearableBoard {
    Tiles tiles;
    /// They clear the board under every rule set that closes columns.
    std::vector<Cell> clicks;
};

/// Builds a full board by playing a game backwards. It needs at least 3 colours and 4 rows.
[[nodiscard]] ClearableBoard dealClearable(Size size, int colors, Random& random);

} // namespace tercet::collapse

#pragma once

#include "core/sokoban/screenshot/casting.h"
#include "core/sokoban/screenshot/reading.h"

namespace tercet::sokoban::screenshot {

/// One way to see a level in a grid of tiles.
struct Guess {
    TileGrid grid;
    Grouping grouping;
    Room room;
    Casting casting;
    /// Guesses about one picture can be compared by it, whatever their grids. More is better.
    double merit = 0;
};

/// The first cell and the size of a rectangle of the grid.
struct Crop {
    Cell first;
    Size size;
};

/// The room and the walls round it.
[[nodiscard]] Crop boardOf(const Guess& guess);

/// What the player gets to see: the groups that differ only by noise or by how walls are joined are merged,
/// and so is the scenery round the board.
[[nodiscard]] Reading readingOf(const Guess& guess, Crop crop);

} // namespace tercet::sokoban::screenshot

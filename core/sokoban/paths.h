#pragma once

#include "core/game/game.h"
#include "core/game/variant.h"
#include "core/sokoban/layout.h"

// The paths behind play with the mouse. Each call takes time by the size of the level.
namespace tercet::sokoban {

/// The shortest walk of the keeper to `to` that moves no box. Empty if there is none.
[[nodiscard]] std::optional<Moves> walkPath(const Layout& layout, const Position& position, Cell to);

/// The squares to which the box at `from` can be pushed, or in reverse play pulled, without
/// moving another. Its own square is not among them.
[[nodiscard]] std::vector<Cell> boxReach(const Layout& layout, const Position& position, Variant variant,
                                         Cell from);

/// Pushes, or in reverse play pulls, that bring the box at `from` to `to` and move no other box, with the
/// walks between. Fewest pushes first, then fewest moves. Empty if there is no such way.
[[nodiscard]] std::optional<Moves> boxPath(const Layout& layout, const Position& position, Variant variant,
                                           Cell from, Cell to);

/// The floor from which a box could reach no goal even if it were alone; in reverse play, no square that a
/// box starts on.
[[nodiscard]] Grid<bool> deadSquares(const Layout& layout, Variant variant);

} // namespace tercet::sokoban

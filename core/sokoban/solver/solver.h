#pragma once

#include "core/game/search.h"
#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// Runs a portfolio of searches on each thread, and takes the first answer. It shortens that a little, but
/// does not look for the shortest.
[[nodiscard]] const Solver& solver();

/// The same without the shortening. The moves of the answer lead from the position to a win. As in the game,
/// a position with every box on a goal is only won after a push.
[[nodiscard]] Answer solveFrom(const Layout& layout, const Position& position, const Budget& budget);

} // namespace tercet::sokoban

#pragma once

#include "core/game/search.h"
#include "core/match3/game.h"

namespace tercet::match3 {

/// An exhaustive search of a level without refills, from the game's position on and without boosters. It
/// finds a win with the fewest swaps, and of those the one with the highest score, or proves that there is
/// none. Of a budget it uses the time, the work and the memory.
[[nodiscard]] Answer solvePuzzle(const Game& game, const Budget& budget);

} // namespace tercet::match3

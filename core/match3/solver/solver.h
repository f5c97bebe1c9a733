#pragma once

#include "core/game/search.h"

namespace tercet::match3 {

/// A beam search through the real refills of one seed, without boosters. It widens the beam until
/// it has a win with three stars, or any win in a level without thresholds. A level is unsolvable,
/// on that seed, only if a beam held every game. Of a budget it uses the time, the memory and the threads,
/// and not the work. A puzzle is left to `solvePuzzle`.
[[nodiscard]] const Solver& solver();

} // namespace tercet::match3

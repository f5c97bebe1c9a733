#pragma once

#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

/// The optimiser for a short budget and one solution. It works in rounds with a growing allowance of work, so
/// that the cheap gains come first whenever it is stopped. Ratings depend on each of its steps.
[[nodiscard]] Optimised optimiseInRounds(const OptimiserProblem& problem, const Moves& moves,
                                         const Budget& budget);

} // namespace tercet::sokoban

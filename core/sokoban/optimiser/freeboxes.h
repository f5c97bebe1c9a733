#pragma once

#include "core/sokoban/optimiser/astar.h"

namespace tercet::sokoban {

/// Plans a few boxes of a solution anew. They may be pushed anywhere at any time, and may trade their last
/// places, while all other boxes make the pushes of `solution` in their order. This finds the cheapest such
/// solution that costs less than `toBeat`. `freeBoxes` are indices into the boxes of the start. Of the
/// problem it does not use the goals, and of the scope only the work and the bytes.
[[nodiscard]] std::optional<Pushes> replanBoxes(const OptimiserProblem& problem,
                                                std::span<const Push> solution,
                                                std::span<const int> freeBoxes, SolutionCost toBeat,
                                                const AStarScope& scope, Meter& meter);

} // namespace tercet::sokoban

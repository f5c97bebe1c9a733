#pragma once

#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

/// What one search of `replanBoxes` may use.
struct ReplanScope {
    std::int64_t work = Budget::anyWork;
    std::int64_t bytes = 0;
    /// A bound on the pushes leaves far fewer positions than one on the moves. With it a search for the
    /// fewest moves is much quicker, and may miss them.
    int maxPushes = std::numeric_limits<int>::max();
};

/// Plans a few boxes of a solution anew. They may be pushed anywhere at any time, and may trade their last
/// places, while all other boxes make the pushes of `solution` in their order. This finds the cheapest such
/// solution that costs less than `toBeat`. `freeBoxes` are indices into the boxes of the start. Of the
/// problem it does not use the goals.
[[nodiscard]] std::optional<Pushes> replanBoxes(const OptimiserProblem& problem,
                                                std::span<const Push> solution,
                                                std::span<const int> freeBoxes, SolutionCost toBeat,
                                                const ReplanScope& scope, Meter& meter);

} // namespace tercet::sokoban

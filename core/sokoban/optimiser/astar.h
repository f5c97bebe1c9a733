#pragma once

#include "core/sokoban/optimiser/vicinity.h"

namespace tercet::sokoban {

struct AStarResult {
    /// Empty unless a solution costs less than the one to beat.
    std::optional<Pushes> pushes;
    /// The search was not cut short: among the positions that it may use, no solution costs less.
    bool isProved = false;
    /// It was cut short by its memory, so that more work would not help.
    bool isTooLarge = false;
};

/// What one A* search may use.
struct AStarScope {
    /// Null for all positions.
    const Vicinity* vicinity = nullptr;
    /// Moves do not break ties. That is far quicker, because then only the keeper's region matters, not its
    /// square. Not for a problem with an exit.
    bool pushesOnly = false;
    std::int64_t work = Budget::anyWork;
    std::int64_t bytes = 0;
};

/// Finds the cheapest solution that costs less than `toBeat`, by A* over single pushes.
[[nodiscard]] AStarResult findShortest(const OptimiserProblem& problem, SolutionCost toBeat,
                                       const AStarScope& scope, Meter& meter);

} // namespace tercet::sokoban

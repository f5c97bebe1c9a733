#pragma once

#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

enum class OptimiserAim : std::uint8_t {
    /// The counter that breaks ties is brought down too.
    BothMetrics,
    /// It stops as soon as the problem's metric is proved the least.
    FirstMetric
};

/// The optimiser for a short budget and one solution. It works in rounds with a growing allowance of work, so
/// that the cheap gains come first whenever it is stopped. Ratings depend on each of its steps.
[[nodiscard]] Optimised optimiseInRounds(const OptimiserProblem& problem, const Moves& moves,
                                         const Budget& budget, OptimiserAim aim = OptimiserAim::BothMetrics);

} // namespace tercet::sokoban

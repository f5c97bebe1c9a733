#pragma once

#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

/// The optimiser for any budget and any number of solutions. It shares its work among many tactics, and gives
/// more to those that have paid. `solutions` solve the problem, and `others` only lend their positions.
/// `onImproved` is as in OptimiserTask.
[[nodiscard]] Optimised runTactics(const OptimiserProblem& problem, std::span<const Moves> solutions,
                                   std::span<const Trail> others, const Budget& budget,
                                   const std::function<void(const Optimised&)>& onImproved);

} // namespace tercet::sokoban

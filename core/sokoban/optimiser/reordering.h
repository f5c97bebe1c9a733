#pragma once

#include "core/sokoban/optimiser/optimiserproblem.h"

namespace tercet::sokoban {

/// The same pushes in an order with less walking. A run is a row of pushes of one box. Two neighbouring
/// blocks of runs are swapped wherever that is legal and saves steps, until no swap does.
[[nodiscard]] Pushes reordered(const OptimiserProblem& problem, Pushes solution, Meter& meter);

} // namespace tercet::sokoban

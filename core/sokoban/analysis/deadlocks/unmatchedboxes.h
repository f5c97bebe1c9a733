#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Finds a bipartite deadlock in a single position of a level of any size. Returns boxes that together can be
/// pushed to fewer goals than they need, when only walls and the `frozen` boxes are in the way. All of those
/// must be on goals. Empty if each box can have its own goal, or if the work ran out.
[[nodiscard]] Squares unmatchedBoxes(const Targets& goals, const GraphPosition& position,
                                     std::span<const SquareId> frozen);

} // namespace tercet::sokoban

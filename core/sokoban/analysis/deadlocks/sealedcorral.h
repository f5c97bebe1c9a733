#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Finds a corral deadlock in a single position, whose keeper must be placed. Returns the boundary boxes of a
/// corral that the keeper can neither enter nor finish from outside. Empty if a small search proves that of
/// no corral.
///
/// It looks at one corral at a time, so that it can name the boxes, and it remembers nothing.
/// DeadlockPatterns gives a search a quicker yes or no for all corrals together, which depends on what that
/// search has met before.
[[nodiscard]] Squares sealedCorralBoundary(const Targets& goals, const SearchState& state);

} // namespace tercet::sokoban

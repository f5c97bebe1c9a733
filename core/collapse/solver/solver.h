#pragma once

#include "core/collapse/reference/searchproblem.h"
#include "core/game/search.h"

namespace tercet::collapse {

/// The moves of its answer are the best finished game that it found, whether that wins or not.
[[nodiscard]] const Solver& solver();

/// As `searchProblemOf`, but a bare SameGame or PopStar grid is played for its score, even if the best game
/// leaves tiles.
[[nodiscard]] SearchProblem rankedProblemOf(const Game& game);

} // namespace tercet::collapse

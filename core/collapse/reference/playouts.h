#pragma once

#include "core/base/budget.h"
#include "core/collapse/reference/searchproblem.h"

// Playouts: whole games by simple policies that do not look ahead. They measure how hard a level is.

namespace tercet::collapse {

/// How many of `games` careless playouts win. Each click of one takes the larger of two random groups.
/// Playout n has seed n, so the result is the same for any number of threads.
[[nodiscard]] int carelessWins(const SearchProblem& problem, int games, const Budget& budget);

/// Whether always taking the largest group wins.
[[nodiscard]] bool greedyWins(Game game);

} // namespace tercet::collapse

#pragma once

#include "core/base/budget.h"
#include "core/collapse/reference/searchproblem.h"

// Playouts: whole games by simple policies that do not look ahead. They measure how hard a level is.

namespace tercet::collapse {

/// How many of `games` careless playouts win. Each click of one takes the larger of two random groups; or, of
/// four, the one that lowers the chicks most.
/// Playout n has seed n, so the result is the same for any number of threads.
[[nodiscard]] int carelessWins(const SearchProblem& problem, int games, const Budget& budget);
/// How the same playouts end, with the end bonus.
[[nodiscard]] std::vector<Totals> carelessEnds(const SearchProblem& problem, int games);

/// The end of always taking the group that lowers the chicks most, or else the largest.
[[nodiscard]] Game greedyEnd(Game game);
[[nodiscard]] bool greedyWins(Game game);

} // namespace tercet::collapse

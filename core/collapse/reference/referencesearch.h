#pragma once

#include "core/base/budget.h"
#include "core/collapse/reference/searchproblem.h"
#include "core/game/record.h"

// This folder is the fixed yardstick of collapse. Version 1 of the generator, numbered boards, pars and
// ratings come from it, so nothing in it may change a result: not a number, a weight, a bound or an order.
// The solver builds on its parts. To improve one of them, give the solver its own in ../solver.
namespace tercet::collapse {

/// The best game that the reference search finds in `work` positions, on one thread. `known` is a way to end
/// the game, or empty; the answer is never worse. Of `budget` only the way to cancel is used.
[[nodiscard]] Continuation referenceSearch(const SearchProblem& problem, std::int64_t work,
                                           const Budget& budget, const std::vector<Cell>& known = {});

/// The game that sets a level's par: the reference search's, with a fixed amount of work.
[[nodiscard]] Replayed findParGame(const LevelPtr& level, const Budget& budget,
                                   const std::vector<Cell>& known);
/// The score of a win, or its clicks if they rank.
[[nodiscard]] Score parOf(const Replayed& win);
/// `parOf` the `findParGame`; empty if that game does not win.
[[nodiscard]] std::optional<Score> findPar(const LevelPtr& level, const Budget& budget = {},
                                           const std::vector<Cell>& known = {});

} // namespace tercet::collapse

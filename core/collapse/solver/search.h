#pragma once

#include "core/base/budget.h"
#include "core/collapse/reference/searchproblem.h"

// This folder is free to improve: no generator, par or rating may include it, and the build checks that.
namespace tercet::collapse {

struct BestGame {
    /// Always a whole game, however small the budget.
    Continuation continuation;
    /// Proved: no game ranks higher.
    bool isOptimal = false;
};

/// Searches until the budget is spent or a game is proved optimal. `known` is a way to end the game, or
/// empty; the answer is never worse.
[[nodiscard]] BestGame findBest(const SearchProblem& problem, const Budget& budget,
                                const std::vector<Cell>& known = {});

} // namespace tercet::collapse

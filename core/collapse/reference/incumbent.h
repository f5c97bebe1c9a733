#pragma once

#include "core/collapse/reference/searchproblem.h"

#include <atomic>
#include <mutex>

namespace tercet::collapse {

/// The best game that a search has found so far. Its threads share it.
class Incumbent {
public:
    /// `known` is a way to end the game, or empty.
    Incumbent(const SearchProblem& problem, const std::vector<Cell>& known);

    /// It has no clicks until there is a game.
    [[nodiscard]] Continuation best() const;
    /// Keeps the game if it is better. One that reaches the objective's bound is optimal.
    void offer(const Continuation& game);

    void markOptimal() { m_isOptimal = true; }
    /// Proved: no game ranks higher.
    [[nodiscard]] bool isOptimal() const { return m_isOptimal; }

private:
    mutable std::mutex m_mutex;
    Continuation m_best;
    Rank m_bound;
    std::atomic<bool> m_isOptimal = false;
};

} // namespace tercet::collapse

#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/targets.h"

#include <unordered_map>

namespace tercet::sokoban {

/// The shortest known way to win from each position that some solution passes through. Solutions that meet
/// share their endings, so a short cut that is found for one position serves all that lead to it.
class KnownWins {
public:
    struct Win {
        int pushes = 0;
        Push first;
        /// Proved: no win has fewer pushes.
        bool isShortest = false;
    };

    /// `goals` must outlive it.
    explicit KnownWins(const Targets& goals) : m_goals(&goals), m_state(goals.graph()) {}

    [[nodiscard]] std::optional<Win> from(const GraphPosition& position);
    /// All its pushes. Empty if there is none, or if the budget ends first.
    [[nodiscard]] Pushes solutionFrom(const GraphPosition& position, const Budget& budget);

    /// Takes pushes that win from the position. If the budget ends first, it only takes the last of them.
    void learn(const GraphPosition& position, const Pushes& solution, bool isShortest, const Budget& budget);
    /// Sees whether this push wins, or leads to a known win.
    void tryPush(const GraphPosition& position, Push push);

private:
    void load(const GraphPosition& position);
    void make(Push push);
    [[nodiscard]] bool isWon() const { return m_goals->containsAll(m_state.boxes()); }
    void offer(std::uint64_t hash, Win win);

    const Targets* m_goals;
    SearchState m_state;
    std::unordered_map<std::uint64_t, Win> m_wins;
};

} // namespace tercet::sokoban

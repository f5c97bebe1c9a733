#pragma once

#include "core/match3/reference/playouts.h"

#include <functional>

// A trial is a game by a bot, with all that the builder wants to know about it.
namespace tercet::journey {

using GemLevel = std::shared_ptr<const match3::Level>;
using Bot = std::function<Move(const match3::Game& game, Random& random)>;

/// The level under the newest rules.
[[nodiscard]] Result<GemLevel> checked(const Draft& draft);
/// The same, but it throws a std::runtime_error with the place and the cause.
[[nodiscard]] GemLevel levelOf(const Draft& draft);

struct Trial {
    bool isWon = false;
    /// Lost, but with at most a fifth of the goals left, or five more moves won it.
    bool isNearMiss = false;
    bool isStuck = false;
    int swaps = 0;
    int reshuffles = 0;
    /// The cells that stayed as they were dealt, or were empty at the end.
    std::vector<Cell> idleCells;
};

[[nodiscard]] std::vector<Trial> runTrials(const GemLevel& level, const Bot& bot, match3::SeedRange seeds);

/// The percentage of the trials that were won within so many swaps.
[[nodiscard]] int winPercent(const std::vector<Trial>& trials, int swaps = match3::maxPlayoutSwaps);

/// The lowest limit in the range whose percentage of wins is nearest to `percent`.
[[nodiscard]] int limitFor(const std::vector<Trial>& trials, int percent, int minLimit, int maxLimit);

} // namespace tercet::journey

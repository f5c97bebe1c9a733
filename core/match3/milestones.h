#pragma once

#include "core/game/counters.h"

#include <optional>

namespace tercet::match3 {

// What a score amounts to in Endless and in Blitz. Neither changes how a game plays.

struct EndlessLevel {
    /// From 1.
    int number = 1;
    /// The scores at which it and the next level begin.
    Score start = 0;
    Score end = 0;
};

[[nodiscard]] EndlessLevel endlessLevelAt(Score score);

enum class BlitzRank : std::uint8_t { Pebble, Bronze, Silver, Gold, Diamond };

[[nodiscard]] Score leastScoreOf(BlitzRank rank);
/// Empty for the highest.
[[nodiscard]] std::optional<BlitzRank> rankAbove(BlitzRank rank);
[[nodiscard]] BlitzRank blitzRankOf(Score score);

} // namespace tercet::match3

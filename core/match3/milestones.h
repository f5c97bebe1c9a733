#pragma once

#include "core/game/counters.h"

#include <array>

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

/// The least score of each rank. They are the bots' median scores, rounded down: the casual bot's at 5 s and
/// at 2.5 s a swap, and the strong bot's at 2.5 s and at 1.5 s.
inline constexpr std::array<Score, 5> blitzRankScores{0, 8'000, 16'000, 25'000, 40'000};

[[nodiscard]] BlitzRank blitzRankOf(Score score);

} // namespace tercet::match3

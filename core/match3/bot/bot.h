#pragma once

#include "core/match3/game.h"

namespace tercet::match3 {

enum class Strength : std::uint8_t {
    /// Any legal swap: the baseline.
    Random,
    /// Notices about half of the swaps, and takes the one whose first wave does most for the goals.
    Casual,
    /// Tries every swap on several drawn refills, and looks one move further from the best.
    Strong,
};

/// Chooses a swap for a game under way. It sees only imagined copies of the game, whose refills
/// it draws from `random`, so it cannot know the real ones. Its work is bounded on any board.
[[nodiscard]] Move chooseMove(const Game& game, Strength strength, Random& random);

/// What a bot takes to think in a timed game.
inline constexpr std::chrono::milliseconds botThinkingTime{2500};

/// Plays until the game ends or `mostMoves` swaps are made, and returns the moves.
Moves playOut(Game& game, Strength strength, Random& random, int mostMoves);

} // namespace tercet::match3

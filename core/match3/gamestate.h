#pragma once

#include "core/base/allowance.h"
#include "core/base/random.h"
#include "core/game/variant.h"
#include "core/match3/goals.h"

#include <chrono>

namespace tercet::match3 {

/// All of a game but its level.
struct GameState {
    enum class Ending : std::uint8_t { None, GoalsMet, OutOfMoves, OutOfTime, Stuck, Finished, Exploded };

    /// It comes first because it tells two states apart soonest.
    Random random;
    Variant variant;
    Board board;
    Tally tally;
    int moves = 0;
    std::optional<int> movesLeft;
    int movesAdded = 0;
    std::optional<std::chrono::milliseconds> timeLeft;
    /// The points of each wave of the last move.
    std::vector<Score> waves;
    Ending ending = Ending::None;
    Effort effort = 0;

    friend bool operator==(const GameState&, const GameState&) = default;
};

} // namespace tercet::match3

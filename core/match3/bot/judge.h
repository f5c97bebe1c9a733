#pragma once

#include "core/match3/game.h"

namespace tercet::match3 {

/// A plain move that serves a goal is worth about 1000. Whole numbers, so that every machine agrees.
using Worth = std::int64_t;

/// How near a game is to its goals, and what its specials promise. It sees the board and the
/// tally, and never the random state.
[[nodiscard]] Worth worthOf(const Game& game);

} // namespace tercet::match3

#pragma once

#include "core/match3/game.h"

namespace tercet::match3 {

/// In thousandths of a goal. Whole numbers, so that every machine agrees.
using Worth = std::int64_t;

/// How near a game is to its goals. It sees the board and the tally, and never the random state.
[[nodiscard]] Worth progressOf(const Game& game);

/// The same, and what the specials on the board and a win promise.
[[nodiscard]] Worth worthOf(const Game& game);

} // namespace tercet::match3

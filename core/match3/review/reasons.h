#pragma once

#include "core/game/analysis.h"
#include "core/match3/game.h"

// What a swap does, in a sentence. It goes by the first wave alone, which is all that a player sees for sure.
namespace tercet::match3 {

/// Whether the move meets every goal before any new gem falls in.
[[nodiscard]] bool winsAtOnce(const Game& game, Move move);

[[nodiscard]] Reason whyWorse(const Game& game, Move played, Move better);
[[nodiscard]] Reason meritOfSwap(const Game& game, Move swap);

} // namespace tercet::match3

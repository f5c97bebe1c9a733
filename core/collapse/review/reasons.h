#pragma once

#include "core/collapse/game.h"
#include "core/game/analysis.h"

// What a click does, in a sentence.
namespace tercet::collapse {

/// Why the game `played` from this position ends worse than the game `better`. Both go on to the end of the
/// board.
[[nodiscard]] Reason whyWorse(const Game& game, std::span<const Cell> played, std::span<const Cell> better);

[[nodiscard]] Reason meritOfClick(const Game& game, Cell click);

} // namespace tercet::collapse

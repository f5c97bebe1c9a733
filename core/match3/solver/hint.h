#pragma once

#include "core/base/budget.h"
#include "core/match3/game.h"

namespace tercet::match3 {

/// The strong bot's swap or, in a puzzle, the first of a shortest win. The same position always gets the
/// same. Empty if the game is a puzzle that cannot be won any more.
[[nodiscard]] std::optional<Move> hintFor(const Game& game, const Budget& budget);

} // namespace tercet::match3

#pragma once

#include "core/match3/game.h"

// Checks of match-3 that are written apart from the rules.
namespace tercet::test {

/// Plays the events on the board before them. False if one does not fit the board as those before it left it,
/// or if a piece takes a way that the board does not have.
[[nodiscard]] bool applyEvents(match3::Board& board, const match3::Events& events);

[[nodiscard]] bool hasReadyMatch(const match3::Board& board, bool squares);

/// The legal swaps, found by making each.
[[nodiscard]] Moves swapsByTrying(const match3::Game& game);

} // namespace tercet::test

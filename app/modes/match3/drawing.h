#pragma once

#include "app/modes/match3/goallooks.h"
#include "app/modes/match3/piecelooks.h"
#include "core/match3/game.h"

namespace tercet::match3 {

/// What stands in a cell of the board, with its chain. Unlike `tileArt` it shows a geode as one rock. The
/// tile is given apart, since it may have lost hits that `board` still has.
[[nodiscard]] Art cellArt(const Board& board, Cell cell, Tile tile);

[[nodiscard]] Art boosterArt(Action::Kind kind);
[[nodiscard]] QString boosterName(Action::Kind kind);

/// Whether the level needs to show where acorns leave.
[[nodiscard]] bool wantsItems(const Game& game);
[[nodiscard]] Ground groundOf(const Board& board);
/// The pictures of `cellArt`.
[[nodiscard]] std::vector<PlacedArt> piecesOf(const Board& board);
/// The board need not be playable, and need not have been connected without an error.
[[nodiscard]] Picture pictureOf(const Board& board, bool hasItems);
[[nodiscard]] Picture pictureOf(const Game& game);

} // namespace tercet::match3

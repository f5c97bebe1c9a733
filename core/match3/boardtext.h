#pragma once

#include "core/match3/board.h"

// A board as three layers of text: its tiles, the marks on them, and the ice under them.
namespace tercet::match3 {

/// A tile to be drawn from the seed is a gem without a colour. `marks` and `ice` may be empty.
[[nodiscard]] Result<Board> readBoard(const Rows& tiles, const Rows& marks, const Rows& ice);

[[nodiscard]] Rows tileRows(const Board& board);
[[nodiscard]] Rows markRows(const Board& board);
[[nodiscard]] Rows iceRows(const Board& board);

} // namespace tercet::match3

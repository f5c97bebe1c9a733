#pragma once

#include "core/match3/board.h"

// A board as text: the rows of its tiles, and further rows of the same size for each layer on them.
namespace tercet::match3 {

/// Reads the symbols of the tiles and of the layers in `fields`, and the elements' other keys. A tile to be
/// drawn from the seed is a gem without a colour. The board has yet to be connected.
[[nodiscard]] Result<Board> readBoard(const Rows& tiles, Fields& fields);

/// Pairs the portals, follows the belts, builds the fall graph and so on, or says where that makes no sense.
/// The board keeps what was worked out until then, so that a draft can be drawn.
[[nodiscard]] Result<void> connect(Board& board, Effort& effort);

[[nodiscard]] Rows tileRows(const Board& board);
/// Each once, in the order in which they are read.
[[nodiscard]] const std::vector<std::string_view>& layerKeys();
[[nodiscard]] Rows layerRows(const Board& board, std::string_view key);
/// The layers that have anything on them.
[[nodiscard]] std::vector<std::pair<std::string, Rows>> usedLayers(const Board& board);

} // namespace tercet::match3

#pragma once

#include "core/match3/setup.h"

namespace tercet::match3 {

/// Runs of three or more of one colour, and with flyers squares of four, joined by shared cells.
struct Match {
    Color color{};
    /// In reading order.
    std::vector<Cell> cells;
    /// Its longest runs each way, or 0.
    int across = 0;
    int down = 0;
    bool hasSquare = false;
    /// Where two runs cross, or else the middle. A cascade leaves its special here.
    Cell center;
};

/// In the reading order of their first cells.
[[nodiscard]] std::vector<Match> findMatches(const Board& board, Specials specials);

/// The special that a match leaves, if any.
[[nodiscard]] std::optional<Piece> specialOf(const Match& match, Specials specials);

/// Whether a gem of `color` at `cell` would stand in a match.
[[nodiscard]] bool completesMatch(const Board& board, Cell cell, Color color, Specials specials);

/// Whether swapping the two sets them off without a match: two specials, or a rainbow and a gem.
[[nodiscard]] bool firesOnSwap(Tile a, Tile b);
/// `cell` must be on the board.
[[nodiscard]] bool isLegalSwap(const Board& board, Cell cell, Direction direction, Specials specials);

/// Each legal swap once, to the right or down, in reading order.
[[nodiscard]] Moves legalSwaps(const Board& board, Specials specials);
[[nodiscard]] bool hasLegalSwap(const Board& board, Specials specials);

} // namespace tercet::match3

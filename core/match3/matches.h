#pragma once

#include "core/match3/board.h"

namespace tercet::match3 {

/// Runs of three or more of one colour, joined by shared cells.
struct Match {
    Color color{};
    /// In reading order.
    std::vector<Cell> cells;
};

/// In the reading order of their first cells.
[[nodiscard]] std::vector<Match> findMatches(const Board& board);

/// Whether a gem of `color` at `cell` would stand in a run.
[[nodiscard]] bool completesRun(const Board& board, Cell cell, Color color);

/// Whether swapping the gem at `cell` with its neighbour makes a match.
[[nodiscard]] bool swapMatches(const Board& board, Cell cell, Direction direction);

/// Each swap that matches, once, to the right or down, in reading order.
[[nodiscard]] Moves legalSwaps(const Board& board);
[[nodiscard]] bool hasLegalSwap(const Board& board);

} // namespace tercet::match3

#pragma once

#include "core/match3/board.h"

// Laying out boards that have no ready match and at least one legal swap.
namespace tercet::match3 {

/// Draws one of the colours that would not stand in a run at `cell`, if there is one.
[[nodiscard]] std::optional<Color> drawQuietColor(const Board& board, Cell cell, int colors, Random& random);

/// Whether the shape can hold a legal swap at all. Dealing and reshuffling need that.
[[nodiscard]] bool hasRoomToSwap(const Board& board);

/// An empty cell where the fixed gems rule out every colour, if there is one.
[[nodiscard]] std::optional<Cell> forcedMatch(const Board& layout, int colors);

/// Fills the empty cells of `layout`. Its gems stay, unless they allow no legal swap.
[[nodiscard]] Board deal(const Board& layout, int colors, Random& random);

struct Reshuffle {
    /// All at once: a cell may be both left and entered.
    std::vector<Shift> shifts;
    /// Gems that took a new colour where they stand, because no order of the old ones would do.
    std::vector<Spawn> recolored;
};

Reshuffle reshuffle(Board& board, int colors, Random& random);

} // namespace tercet::match3

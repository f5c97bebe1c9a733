#pragma once

#include "core/match3/board.h"

namespace tercet::match3 {

/// The rectangle of one geode.
struct GeodeSpan {
    static constexpr int maxSide = 4;
    static constexpr int hitsPerCell = 2;

    /// Its top left cell.
    Cell corner;
    Size size;

    /// The hits that it takes when it is whole.
    [[nodiscard]] int hits() const { return hitsPerCell * size.area(); }
};

/// `cell` must be a part of one.
[[nodiscard]] GeodeSpan geodeAt(const Board& board, Cell cell);

} // namespace tercet::match3

#pragma once

#include "core/base/cell.h"

namespace tercet {

/// One of the eight ways to turn and mirror a board: mirrored left to right first, then turned clockwise.
struct Symmetry {
    int quarterTurns = 0;
    bool mirrored = false;

    /// This one, followed by a further turn or mirroring.
    [[nodiscard]] constexpr Symmetry turned() const { return {(quarterTurns + 1) % 4, mirrored}; }
    [[nodiscard]] constexpr Symmetry flipped() const { return {(4 - quarterTurns) % 4, !mirrored}; }
    [[nodiscard]] constexpr Symmetry inverse() const
    {
        return mirrored ? *this : Symmetry{(4 - quarterTurns) % 4};
    }

    [[nodiscard]] constexpr Size map(Size size) const
    {
        return quarterTurns % 2 == 0 ? size : Size{size.height, size.width};
    }

    /// `size` is that of the board before.
    [[nodiscard]] constexpr Cell map(Cell cell, Size size) const
    {
        if (mirrored)
            cell.x = size.width - 1 - cell.x;
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {size.height - 1 - cell.y, cell.x};
            size = {size.height, size.width};
        }
        return cell;
    }

    [[nodiscard]] constexpr Direction map(Direction direction) const
    {
        const bool horizontal = direction == Direction::Left || direction == Direction::Right;
        return allDirections[(indexOf(mirrored && horizontal ? opposite(direction) : direction) +
                              quarterTurns) %
                             4];
    }

    friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

/// The first changes nothing.
inline constexpr std::array<Symmetry, 8> allSymmetries{
    {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {1, true}, {2, true}, {3, true}}};

} // namespace tercet

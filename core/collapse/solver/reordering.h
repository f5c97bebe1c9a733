#pragma once

#include "core/base/budget.h"
#include "core/collapse/rules.h"

#include <span>

namespace tercet::collapse {

/// Neighbouring columns, from `first` to before `end`. It may reach past the edges of the board.
struct Strip {
    int first = 0;
    int end = 0;

    [[nodiscard]] bool contains(int column) const { return column >= first && column < end; }
};

/// A game whose clicks take the same groups as those of another, in a different order.
struct ReorderedGame {
    std::vector<Cell> opening;
    /// Never empty.
    std::vector<Cell> ending;
    /// Where the strip lies after the opening, which may have emptied columns to the left of it.
    Strip strip;
};

/// Clicks in different parts of a board can mostly be made in any order. This moves into the opening the
/// first `keptClicks`, and each later click that takes no tile from the strip and can be made ahead of those
/// that wait. So the ending is what happens in the strip, and all that depends on it. The board's columns
/// must close up, and it must have no chicks.
[[nodiscard]] ReorderedGame postponeStrip(const Tiles& tiles, std::span<const Cell> clicks, Strip strip,
                                          int keptClicks, Meter& meter);

/// Clicks that follow `first` and go for the same tiles as the game `clicks` does, for as long as those can
/// be clicked. They need not end the game.
[[nodiscard]] std::vector<Cell> sameGroupsAfter(const Tiles& tiles, std::span<const Cell> clicks, Cell first);

} // namespace tercet::collapse

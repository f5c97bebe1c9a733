#pragma once

#include "core/match3/events.h"

namespace tercet::match3 {

/// Where new tiles come from.
struct RefillSource {
    const ColorDistribution* distribution = nullptr;
    Random* random = nullptr;
    /// How many more items the goal needs delivered. One comes in whenever none is on the board.
    Score itemsWanted = 0;
};

/// Lets tiles fall, through holes too, and refills each column from the top. Where a blocker
/// keeps tiles from falling into a cell, one slides in from above left, or else above right. It ends when
/// nothing can move: every move is downward, so it always does.
std::vector<Fall> settle(Board& board, RefillSource source);

} // namespace tercet::match3

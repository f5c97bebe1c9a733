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

/// Lets pieces fall along the lanes of the board's FallGraph, and refills each lane from its source. A cell
/// that stays empty then takes a piece by one of the graph's slides. It ends when nothing can move.
std::vector<Fall> settle(Board& board, RefillSource source);

} // namespace tercet::match3

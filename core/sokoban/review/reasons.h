#pragma once

#include "core/game/analysis.h"
#include "core/sokoban/layout.h"

// What a push does, in a sentence.
namespace tercet::sokoban {

/// Why the level cannot be won in `after`, where a box has just been pushed. If it is not `isProved`, only no
/// win was found.
[[nodiscard]] Reason whyLost(const Layout& layout, const Position& after, Shift box, bool isProved);

/// Why a push makes the way longer. `later` are the squares over which the best known solution takes that box
/// afterwards.
[[nodiscard]] Reason whyDetour(const Layout& layout, Shift box, const std::vector<Cell>& later);

/// What the trip of a box achieves.
[[nodiscard]] Reason meritOfTrip(const Layout& layout, const Position& before, const Position& after,
                                 Shift box);

} // namespace tercet::sokoban

#pragma once

#include "core/game/variant.h"

namespace tercet::sokoban {

/// What record tables give after moves and pushes, counted as Sokoban YASC does.
struct SecondaryCounts {
    /// The pushes that differ from the push before them in their box or their direction.
    int boxLines = 0;
    /// The pushes of another box than the push before. The first push is one.
    int boxChanges = 0;
    /// The pushes that do not directly follow a push.
    int pushingSessions = 0;
    /// The moves in another direction than the move before. The first move is one.
    int playerLines = 0;
};

/// The moves must be as the rules have recorded them, with their pushes marked. In reverse play pulls count
/// as pushes, and jumps as nothing.
[[nodiscard]] SecondaryCounts countSecondaryMetrics(const Moves& moves, Variant variant);

} // namespace tercet::sokoban

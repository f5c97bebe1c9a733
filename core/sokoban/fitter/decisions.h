#pragma once

#include "core/game/game.h"
#include "core/sokoban/analysis/push.h"
#include "core/sokoban/solver/guide/guide.h"

namespace tercet::sokoban {

/// The macro moves of one position of a solution, and which of them it makes.
struct Decision {
    std::vector<MoveTraits> moves;
    std::size_t made = 0;
};

/// Follows a solution in one direction, once without a packing plan and once with the order in which it fills
/// the targets as its plan. Positions that leave no choice are left out. Empty for a level that is too large
/// for the guide.
[[nodiscard]] std::vector<Decision> decisionsOf(const Layout& layout, const Moves& solution,
                                                SearchDirection direction);

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// A proof that a position cannot be won, in a form that can be shown to a player.
struct Deadlock {
    enum class Kind : std::uint8_t { DeadSquare, Frozen, NoGoalLeft, SealedArea };

    Kind kind = Kind::DeadSquare;
    /// The boxes to blame.
    std::vector<Cell> boxes;
};

/// Never finds one in a position that can be won, but may miss one, because its work is bounded. For many
/// positions of one level, a DeadlockExplainer gives the same answers more quickly.
[[nodiscard]] std::optional<Deadlock> findDeadlock(const Layout& layout, const Position& position);

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// A proof that a position cannot be won.
struct Deadlock {
    enum class Kind : std::uint8_t { DeadSquare, Frozen, NoGoalLeft, SealedArea };

    Kind kind = Kind::DeadSquare;
    /// The boxes to blame.
    std::vector<Cell> boxes;
};

/// Never finds one in a position that can be won, but may miss one: its work is bounded.
[[nodiscard]] std::optional<Deadlock> findDeadlock(const Layout& layout, const Position& position);

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// PI-corral pruning. A corral is floor that the keeper cannot reach. It is a PI-corral if its boundary boxes
/// can only be pushed inwards (I), and the player can make each of those pushes now (P).
///
/// If such a corral is unfinished, every win makes one of those pushes some time, and no push elsewhere can
/// help to make it. So it may as well come first, and all other boxes can wait.
class PiCorrals {
public:
    explicit PiCorrals(const Targets& targets);

    /// The boxes of the unfinished PI-corral with the fewest pushes. All boxes if there is none, and in a
    /// backward search. The keeper must be placed.
    [[nodiscard]] std::span<const SquareId> boxesToMove(const SearchState& state);

private:
    /// Grows a corral from a free square. Returns the number of pushes into it, or -1 unless it is an
    /// unfinished PI-corral.
    int grow(const SearchState& state, SquareId start);
    /// Returns the number of inward pushes of a boundary box, or -1 if a push leads outwards. The boxes and
    /// corrals that stand in the way of its pushes are merged into the corral.
    int pushesInto(const SearchState& state, SquareId box);

    const Targets* m_targets;
    /// Its floor and its boxes.
    SquareSet m_corral;
    SquareSet m_tried;
    Squares m_best;
};

} // namespace tercet::sokoban

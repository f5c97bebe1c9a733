#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/deadlocks/relaxation.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Removes each box that one macro move could take to a target, for as long as there is one. What is left is
/// the blocked cluster: boxes that cannot leave until one of them has been parked somewhere else. Unlike
/// frozen boxes, they may still be able to move.
class BlockedCluster final : public Relaxation {
public:
    BlockedCluster(const Targets& targets, Meter& meter);

    bool relax(SearchState& state) override;

private:
    /// Whether the box can get to a target, or to the way out of a box that was removed earlier. The first
    /// only tries straight lines, which is much quicker.
    [[nodiscard]] bool canLeaveStraight(const SearchState& state, SquareId box);
    [[nodiscard]] bool canLeave(SearchState& state, SquareId box);
    void markWayOut(SquareId square, unsigned sides);

    const Targets* m_targets;
    Meter* m_meter;
    MacroMoveFinder m_macroMoves;
    /// For each square, the keeper's sides with which a box there is known to reach a target, as bits.
    std::vector<unsigned> m_waysOut;
    /// The squares that have such bits.
    Squares m_marked;
    Squares m_remaining;
};

} // namespace tercet::sokoban

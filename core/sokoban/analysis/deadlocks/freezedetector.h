#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Finds frozen boxes: those that no winning line moves again, because walls, dead squares and other frozen
/// boxes hold them. It does not need the keeper to be placed.
class FreezeDetector {
public:
    explicit FreezeDetector(const Targets& targets);

    /// Whether the box, or one in the cluster round it, is frozen off a target. It reads only which squares
    /// are blocked, so it works with `lift` and `put`.
    [[nodiscard]] bool isDeadlock(const SearchState& state, SquareId box);
    /// All frozen boxes, on targets too, in the order of the state. Valid until the next call.
    [[nodiscard]] std::span<const SquareId> frozenBoxes(const SearchState& state);

private:
    [[nodiscard]] bool isHeld(SquareId square) const { return m_held[square] != 0; }
    /// Supposes that all of `m_suspects` are frozen, and releases each that could move even so, until none
    /// can. Those that are left hold each other, and go into `m_frozen`.
    void releaseMovable();

    const Targets* m_targets;
    const BoardGraph* m_graph;
    SquareSet m_suspects;
    /// The wall, and the suspects that have not been released.
    SquareFlags m_held;
    Squares m_pending;
    Squares m_frozen;
};

} // namespace tercet::sokoban

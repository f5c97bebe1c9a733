#pragma once

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Keeps only the boxes that shut the keeper out of some floor, and the boxes that are joined to those. Once
/// no corral is left, the position counts as harmless. Fewer boxes only make a position easier, so if those
/// that are left cannot reach targets, the whole position is lost.
class CorralBoundary {
public:
    explicit CorralBoundary(const Targets& targets) : m_targets(&targets), m_kept(targets.graph()) {}

    /// The keeper is placed, before and after. Returns false if what is left is clearly no deadlock.
    bool relax(SearchState& state);

private:
    const Targets* m_targets;
    SquareSet m_kept;
};

} // namespace tercet::sokoban

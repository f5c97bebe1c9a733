#pragma once

#include "core/sokoban/analysis/deadlocks/relaxation.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Keeps only the boxes that shut the keeper out of some floor, and the boxes that are joined to those. Once
/// no corral is left, the position counts as harmless.
class CorralBoundary final : public Relaxation {
public:
    explicit CorralBoundary(const Targets& targets) : m_targets(&targets), m_kept(targets.graph()) {}

    bool relax(SearchState& state) override;

private:
    const Targets* m_targets;
    SquareSet m_kept;
};

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/analysis/searchstate.h"

namespace tercet::sokoban {

/// A rule that removes the boxes of a position that look harmless. Fewer boxes only make a position easier,
/// so if the boxes that are left cannot reach targets, the whole position is lost.
class Relaxation {
public:
    virtual ~Relaxation() = default;

    /// The keeper is placed, before and after. Returns false if what is left is clearly no deadlock.
    virtual bool relax(SearchState& state) = 0;
};

} // namespace tercet::sokoban

#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/deadlocks/corralboundary.h"
#include "core/sokoban/analysis/deadlocks/freezedetector.h"
#include "core/sokoban/analysis/deadlocks/patternsearch.h"
#include "core/sokoban/analysis/deadlocks/picorrals.h"

namespace tercet::sokoban {

/// Proves deadlocks by small searches, and remembers the answers. A pattern is what CorralBoundary leaves of
/// a position. The search pushes the pattern's boxes and relaxes again after each push; if no line ever
/// dissolves the pattern, it is a deadlock. The answer serves every position that has the same pattern, and
/// an undecided pattern that keeps coming back gets longer and longer searches.
class DeadlockPatterns {
public:
    DeadlockPatterns(const Targets& targets, Meter& meter);

    /// `boxes` may be any part of the boxes of a position.
    [[nodiscard]] bool isDeadlock(std::span<const SquareId> boxes, SquareId keeper);
    [[nodiscard]] std::int64_t bytes() const { return m_search.bytes(); }

private:
    struct Node {
        /// Its boxes are a range of `m_boxes`.
        int firstBox = 0;
        int boxCount = 0;
        SquareId keeper = 0;
    };

    /// Searches from the pattern in `m_child`. Returns whether it is proved a deadlock.
    [[nodiscard]] bool search(int maxNodes);
    /// Queues the pattern in `m_child`, unless this search has had it.
    void enqueue(int parent);
    /// Returns whether some push makes the node harmless, or the budget ran out. Pushes that freeze a box or
    /// lead to a known deadlock are lost, and those outside a PI-corral can wait, so all three are pruned.
    bool expand(int index);

    const Targets* m_targets;
    CorralBoundary m_boundary;
    Meter* m_meter;
    FreezeDetector m_freezes;
    PiCorrals m_piCorrals;
    SearchState m_parent;
    SearchState m_child;
    PatternSearch m_search;
    std::vector<Node> m_nodes;
    Squares m_boxes;
};

} // namespace tercet::sokoban

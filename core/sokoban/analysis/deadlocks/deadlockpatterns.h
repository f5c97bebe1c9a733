#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/deadlocks/corralboundary.h"
#include "core/sokoban/analysis/deadlocks/freezedetector.h"
#include "core/sokoban/analysis/deadlocks/picorrals.h"
#include "core/sokoban/analysis/hashtable.h"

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
    [[nodiscard]] std::int64_t bytes() const { return m_verdicts.bytes(); }

private:
    struct Node {
        std::uint64_t hash = 0;
        /// Its boxes are a range of `m_boxes`.
        int firstBox = 0;
        int boxCount = 0;
        SquareId keeper = 0;
        int parent = -1;
    };

    /// Values of `m_verdicts`. An undecided pattern has a higher one: 1 + the number of times that it was
    /// met.
    static constexpr int harmless = 0;
    static constexpr int dead = 1;

    /// Searches from the pattern in `m_child`. Returns whether it is proved a deadlock.
    [[nodiscard]] bool search(int maxNodes);
    /// Queues the pattern in `m_child`, unless this search has had it.
    void enqueue(int parent);
    /// Returns whether some push makes the node harmless, or the budget ran out.
    bool expand(int index);

    const Targets* m_targets;
    CorralBoundary m_boundary;
    Meter* m_meter;
    FreezeDetector m_freezes;
    PiCorrals m_piCorrals;
    SearchState m_parent;
    SearchState m_child;
    HashTable m_verdicts;
    std::vector<Node> m_nodes;
    Squares m_boxes;
    /// A heap of the priority and the index of each node that waits. The lowest comes first.
    std::vector<std::pair<int, int>> m_open;
    /// The indices of this search's nodes by their hashes, with open addressing; -1 is free.
    std::vector<int> m_buckets;
};

} // namespace tercet::sokoban

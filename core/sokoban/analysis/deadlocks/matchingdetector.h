#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/arena.h"
#include "core/sokoban/analysis/deadlocks/matching.h"
#include "core/sokoban/analysis/hashtable.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Finds bipartite deadlocks for a search: positions in which the boxes cannot each have a target of their
/// own, with the frozen boxes as walls. It keeps a table of which squares reach which targets for each set of
/// frozen boxes, which pays over many positions. `unmatchedBoxes` does without tables, for a single position.
class MatchingDetector {
public:
    MatchingDetector(const Targets& targets, Meter& meter);

    /// `usable` has a bit for each target that may be used, or is null for all. Always true on a level
    /// without a distance table.
    [[nodiscard]] bool canMatch(std::span<const SquareId> boxes, std::span<const SquareId> frozen,
                                const BitWord* usable = nullptr);
    /// The number of BitWords in a set of targets.
    [[nodiscard]] int words() const { return m_words; }
    [[nodiscard]] std::int64_t bytes() const { return m_tables.bytes() + m_tableIndices.bytes(); }

private:
    class TableEdges;

    /// For each square, the set of targets that a box there can reach.
    const BitWord* tableFor(std::span<const SquareId> frozen);

    const Targets* m_targets;
    Meter* m_meter;
    int m_words;
    SearchState m_frozen;
    MacroMoveFinder m_macroMoves;
    /// From the hash of the frozen boxes to a row of `m_tables`.
    HashTable m_tableIndices;
    Arena<BitWord> m_tables;
    Matching m_matching;
    /// The targets without a box, and those that the search for an augmenting path has not come to.
    std::vector<BitWord> m_free;
    std::vector<BitWord> m_untried;
    Squares m_stack;
};

} // namespace tercet::sokoban

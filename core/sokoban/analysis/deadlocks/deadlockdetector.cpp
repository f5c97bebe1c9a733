#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"

namespace tercet::sokoban {
namespace {

/// The most boxes in the pattern round the box that moved, and in the pattern of a whole position. Larger
/// patterns are slow to search and seldom recur.
constexpr int maxNearbyBoxes = 64;
constexpr std::size_t maxPatternBoxes = 256;

} // namespace

DeadlockDetector::DeadlockDetector(const Targets& targets, Meter& meter)
    : m_targets(&targets),
      m_freezes(targets),
      m_matching(targets, meter),
      m_piCorrals(targets),
      m_corralPatterns(targets, meter),
      m_rings(targets.graph().size()),
      m_nearbyBoxes(targets.graph())
{
    const BoardGraph& graph = targets.graph();
    for (SquareId square = 0; square < graph.size(); ++square) {
        std::ranges::transform(ringOffsets, m_rings[square].begin(),
                               [&](Cell offset) { return graph.squareAt(graph.cellOf(square) + offset); });
    }
}

bool DeadlockDetector::isDeadlock(const SearchState& state, SquareId moved)
{
    // Step 1. No box may be frozen off a target or stand on a dead square, and each needs a target of its
    // own.
    const std::span<const SquareId> frozen = m_freezes.frozenBoxes(state);
    if (!m_targets->containsAll(frozen) ||
        !std::ranges::all_of(state.boxes(), [&](SquareId box) { return m_targets->isLive(box); }) ||
        !m_matching.canMatch(state.boxes(), frozen))
        return true;
    if (!state.hasCorral())
        return false;

    // Step 2. Search the corrals of the boxes that touch the moved one, diagonally too. That pattern is
    // small, so its answer is likely to be known.
    m_nearbyBoxes.clear();
    m_nearbyBoxes.add(moved);
    for (int i = 0; i < m_nearbyBoxes.size() && m_nearbyBoxes.size() < maxNearbyBoxes; ++i) {
        for (const SquareId next : m_rings[m_nearbyBoxes[i]]) {
            if (state.hasBox(next))
                m_nearbyBoxes.add(next);
        }
    }
    if (m_corralPatterns.isDeadlock(m_nearbyBoxes.members(), state.keeper()))
        return true;

    // Step 3. Search the corrals of all boxes, unless that was the same pattern.
    return m_nearbyBoxes.size() < std::ssize(state.boxes()) && state.boxes().size() <= maxPatternBoxes &&
           m_corralPatterns.isDeadlock(state.boxes(), state.keeper());
}

} // namespace tercet::sokoban

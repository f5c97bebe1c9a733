#pragma once

#include "core/sokoban/analysis/deadlocks/deadlockpatterns.h"
#include "core/sokoban/analysis/deadlocks/matchingdetector.h"

namespace tercet::sokoban {

/// All the deadlock tests for the searches in one direction. No test ever fires on a position that can be
/// won. The detector learns from the positions that it is shown, so it may find a deadlock that it missed
/// before.
class DeadlockDetector {
public:
    DeadlockDetector(const Targets& targets, Meter& meter);
    DeadlockDetector(const DeadlockDetector&) = delete;
    DeadlockDetector& operator=(const DeadlockDetector&) = delete;

    [[nodiscard]] const Targets& targets() const { return *m_targets; }

    /// The freeze test round the box that has moved, which is cheap enough for every move that is listed.
    [[nodiscard]] bool freezes(const SearchState& state, SquareId moved)
    {
        return m_freezes.isDeadlock(state, moved);
    }
    /// The same for a move that has not been made. The state is left as it was.
    [[nodiscard]] bool wouldFreeze(SearchState& state, SquareId from, SquareId to)
    {
        state.lift(from);
        state.put(to);
        const bool frozen = freezes(state, to);
        state.lift(to);
        state.put(from);
        return frozen;
    }

    /// The tests for each new position: dead squares, freezes, matching and corrals. The keeper must be
    /// placed.
    [[nodiscard]] bool isDeadlock(const SearchState& state, SquareId moved);

    /// If the position can be won, it can be won by moving one of these boxes first: see PiCorrals.
    [[nodiscard]] std::span<const SquareId> boxesToMove(const SearchState& state)
    {
        return m_piCorrals.boxesToMove(state);
    }

    /// About the memory that a detector takes before it has learned anything.
    [[nodiscard]] static std::int64_t scratchBytes(const BoardGraph& graph)
    {
        constexpr std::int64_t bytesPerSquare = 200;
        return bytesPerSquare * graph.size();
    }
    /// The memory of what it has learned.
    [[nodiscard]] std::int64_t bytes() const { return m_matching.bytes() + m_corralPatterns.bytes(); }

private:
    const Targets* m_targets;
    FreezeDetector m_freezes;
    MatchingDetector m_matching;
    PiCorrals m_piCorrals;
    DeadlockPatterns m_corralPatterns;
    /// The eight squares round each square.
    std::vector<std::array<SquareId, 8>> m_rings;
    SquareSet m_nearbyBoxes;
};

} // namespace tercet::sokoban

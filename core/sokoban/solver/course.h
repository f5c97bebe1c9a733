#pragma once

#include "core/sokoban/analysis/deadlocks/matchingdetector.h"
#include "core/sokoban/solver/hotspots.h"
#include "core/sokoban/solver/planes/planestate.h"

namespace tercet::sokoban {

/// A level in one direction of search: where its boxes start and must end, and all that the searches in that
/// direction share.
class Course {
public:
    /// `starts` are the targets of the opposite direction. Both need a distance table. All that it is given
    /// must outlive it.
    Course(const BitGrid& grid, const Targets& targets, const Targets& starts, Meter& meter);

    [[nodiscard]] const BoardGraph& graph() const { return m_targets->graph(); }
    [[nodiscard]] const BitGrid& grid() const { return *m_grid; }
    [[nodiscard]] SearchDirection direction() const { return m_targets->direction(); }
    [[nodiscard]] const Targets& targets() const { return *m_targets; }
    [[nodiscard]] const Targets& starts() const { return *m_starts; }
    [[nodiscard]] PlaneAnalysis& planes() const { return *m_planes; }
    [[nodiscard]] const Hotspots& hotspots() const { return m_hotspots; }
    /// How many boxes or their keeper would pass the square, if each took the shortest way to a target of its
    /// own.
    [[nodiscard]] int traffic(SquareId square) const { return m_traffic[square]; }

    /// The tests for a position whose keeper is placed, but for the sets that are known and for clusters:
    /// freezes, matching and corrals.
    [[nodiscard]] bool isDeadlock(const PlaneState& state, SquareId moved);

    [[nodiscard]] std::int64_t bytes() const { return m_matching.bytes() + m_planes->bytes(); }

private:
    void countTraffic();

    const BitGrid* m_grid;
    const Targets* m_targets;
    const Targets* m_starts;
    std::unique_ptr<PlaneAnalysis> m_planes;
    MatchingDetector m_matching;
    Hotspots m_hotspots;
    std::vector<int> m_traffic;
    std::vector<BitWord> m_frozenPlane;
    Squares m_frozen;
};

} // namespace tercet::sokoban

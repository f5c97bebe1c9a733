#pragma once

#include "core/sokoban/solver/planner.h"

namespace tercet::sokoban {

/// All that is needed to set up one GuidedSearch. Different settings fail on different levels, so the
/// portfolio mixes them.
struct SearchConfig {
    /// The first feature of a cell.
    enum class Progress : std::uint8_t {
        /// The stage of a packing plan.
        Plan,
        /// The boxes on targets.
        Targets,
        /// The lower bound on the pushes that are left.
        Bound,
    };

    SearchDirection direction = SearchDirection::Forward;
    Progress progress = Progress::Targets;
    PlannerConfig::Sinks sinks = PlannerConfig::Sinks::EachStartOnce;
    /// It makes for the best position of a search in the opposite direction, instead of the level's end.
    bool isBridge = false;
    /// The empty targets that the filled ones shut in count against a position.
    bool countsShutIn = false;
    /// The pairs of boxes in each other's way are a feature.
    bool countsConflicts = false;
    /// A position that is worse than its parent goes to its own cell, instead of staying in the parent's.
    bool opensWorseCells = false;
    /// Fewer things count as novel, and for less, so it keeps closer to the guide.
    bool isCautious = false;
    /// Each position gets the slow test for dead clusters.
    bool testsClusters = false;
};

/// One member of a portfolio.
struct PortfolioEntry {
    /// To compare entries, their work is scaled to what it would be with this share.
    static constexpr int fullShare = 24;

    /// The entries of a portfolio get work in proportion to their shares.
    int share = 1;
    /// The entry begins as if it had done this much work, scaled to a full share. It waits for the others to
    /// catch up, and so is never set up for a level that they solve at once.
    std::int64_t delay = 0;
    /// With one, the search runs until it ends or outgrows the memory. With several, the entry restarts with
    /// each in turn, every time with new noise and a little more work.
    std::vector<SearchConfig> configs;
};

/// The searches of one of so many threads. Two threads split those that one would run alone, and further
/// pairs repeat that with other noise.
[[nodiscard]] std::vector<PortfolioEntry> portfolioFor(int thread, int threads);

} // namespace tercet::sokoban

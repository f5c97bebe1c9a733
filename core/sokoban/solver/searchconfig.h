#pragma once

#include "core/sokoban/solver/advisorstrategy.h"
#include "core/sokoban/solver/planner.h"

namespace tercet::sokoban {

/// All that is needed to set up one search.
struct SearchConfig {
    /// A GreedyStrategy, or an AdvisorStrategy without or with a packing plan.
    enum class Kind : std::uint8_t { Greedy, Unplanned, Planned };

    Kind kind = Kind::Greedy;
    SearchDirection direction = SearchDirection::Forward;
    PlannerConfig::Sinks sinks = PlannerConfig::Sinks::EachStartOnce;
    WeightConfig weights;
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
    /// With one, the search runs to its end. With several, the entry restarts with each in turn, every time
    /// with new noise and a little more work.
    std::vector<SearchConfig> configs;
};

/// The searches of one thread. Thread 0 has the best mix for a thread alone, and the others add different
/// searches.
[[nodiscard]] std::vector<PortfolioEntry> portfolioFor(const Targets& goals, int thread);

} // namespace tercet::sokoban

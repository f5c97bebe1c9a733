#include "core/sokoban/solver/searchconfig.h"

namespace tercet::sokoban {
namespace {

using enum PlannerConfig::Sinks;
using enum WeightConfig::Novelty;

/// A level is small if its boxes can stand on its live squares in fewer ways than this. There a greedy
/// search may well see every position that matters, and gets most of the work; on larger levels that work
/// would be wasted.
constexpr std::int64_t maxSmallPlacements = std::int64_t{1} << 34;
/// In positions: the delays of the searches that need a plan, and of those that restart. Longer ones save
/// set-up on easy levels, and hold back the searches that hard levels need.
constexpr std::int64_t plannedDelay = 500;
constexpr std::int64_t restartDelay = 5000;

SearchConfig planned(PlannerConfig::Sinks sinks, WeightConfig weights,
                     SearchDirection direction = SearchDirection::Forward)
{
    return {SearchConfig::Kind::Planned, direction, sinks, weights};
}

SearchConfig unplanned(SearchDirection direction, WeightConfig weights)
{
    return {SearchConfig::Kind::Unplanned, direction, EachStartOnce, weights};
}

std::vector<SearchConfig> forwardRestarts()
{
    return {planned(EachStartOnce, {.novelty = Anything}),
            planned(FarStarts, {.novelty = Destinations}),
            planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true, .testsClusters = true}),
            planned(FarStarts, {.countsConflicts = true, .prefersSinglePushes = true}),
            planned(EachStartOnce, {.prefersSinglePushes = true}),
            planned(FarStarts, {.novelty = Anything, .countsConflicts = true}),
            planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true}),
            planned(FarStarts, {.prefersSinglePushes = true})};
}

std::vector<SearchConfig> otherRestarts()
{
    return {
        unplanned(SearchDirection::Backward, {.novelty = Destinations, .countsConflicts = true}),
        unplanned(SearchDirection::Forward,
                  {.novelty = Destinations, .countsConflicts = true, .testsClusters = true}),
        planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true}, SearchDirection::Backward),
        planned(FarStarts, {.novelty = Anything, .countsConflicts = true}, SearchDirection::Backward)};
}

bool isSmall(const Targets& goals)
{
    const auto squares = std::ranges::count(goals.live(), 1);
    const std::int64_t boxes = std::min(std::ssize(goals.squares()), squares - std::ssize(goals.squares()));
    // The binomial coefficient, as far as the limit.
    std::int64_t placements = 1;
    for (std::int64_t i = 1; i <= boxes && placements < maxSmallPlacements; ++i)
        placements = placements * (squares - boxes + i) / i;
    return placements < maxSmallPlacements;
}

} // namespace

std::vector<PortfolioEntry> portfolioFor(const Targets& goals, int thread)
{
    // Each row is a share, a delay and the searches. A larger share solves the levels that suit its search
    // sooner, and all others later.
    if (thread > 0) {
        return {{3, 0, {planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true})}},
                {2, 0, {planned(FarStarts, {.novelty = Anything, .testsClusters = true})}},
                {6, 0, forwardRestarts()},
                {1, 0, {unplanned(SearchDirection::Backward, {.countsConflicts = true})}},
                {2, 0, otherRestarts()}};
    }
    const bool small = isSmall(goals);
    return {{small ? 24 : 1, 0, {{SearchConfig::Kind::Greedy, SearchDirection::Forward}}},
            {small ? 8 : 1, 0, {{SearchConfig::Kind::Greedy, SearchDirection::Backward}}},
            {4, plannedDelay, {planned(FarStarts, {.novelty = Destinations, .countsConflicts = true})}},
            {4, plannedDelay, {planned(EachStartOnce, {.novelty = Anything, .countsConflicts = true})}},
            {3, plannedDelay, {planned(EachStartOnce, {.testsClusters = true})}},
            {8, restartDelay, forwardRestarts()},
            {2, restartDelay, otherRestarts()}};
}

} // namespace tercet::sokoban

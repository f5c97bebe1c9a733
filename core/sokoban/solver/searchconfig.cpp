#include "core/sokoban/solver/searchconfig.h"

namespace tercet::sokoban {
namespace {

using enum SearchConfig::Progress;
using enum PlannerConfig::Sinks;
using enum SearchDirection;

/// The delays of the searches that need a plan, and of the bridges. Longer ones save set-up on easy levels,
/// and hold back the searches that hard levels need.
constexpr std::int64_t planDelay = 20'000;
constexpr std::int64_t bridgeDelay = 1'000'000;

/// Each half has searches in both directions, because only those of one thread can meet.
std::vector<PortfolioEntry> firstHalf()
{
    return {
        {4, 0, {{.countsShutIn = true, .testsClusters = true}}},
        {2, 0, {{.direction = Backward, .progress = Bound}}},
        {5,
         planDelay,
         {{.progress = Plan, .countsConflicts = true, .isCautious = true},
          {.progress = Plan,
           .sinks = FarStarts,
           .countsShutIn = true,
           .countsConflicts = true,
           .opensWorseCells = true,
           .isCautious = true},
          {.progress = Bound},
          {.progress = Plan, .testsClusters = true},
          {.direction = Backward, .progress = Plan}}},
        {1, bridgeDelay, {{.progress = Bound, .isBridge = true}, {.direction = Backward, .isBridge = true}}}};
}

std::vector<PortfolioEntry> secondHalf()
{
    return {{3, 0, {{.opensWorseCells = true}}},
            {2, 0, {{.direction = Backward, .countsShutIn = true}}},
            {6,
             planDelay,
             {{.progress = Plan,
               .sinks = FarStarts,
               .countsConflicts = true,
               .isCautious = true,
               .testsClusters = true},
              {.progress = Plan,
               .countsShutIn = true,
               .countsConflicts = true,
               .opensWorseCells = true,
               .isCautious = true,
               .testsClusters = true},
              {.progress = Plan, .sinks = FarStarts},
              {.countsConflicts = true},
              {.progress = Plan, .isCautious = true},
              {.progress = Bound, .countsConflicts = true, .opensWorseCells = true, .isCautious = true}}},
            {1,
             bridgeDelay,
             {{.isBridge = true, .testsClusters = true},
              {.direction = Backward, .progress = Bound, .isBridge = true}}}};
}

} // namespace

std::vector<PortfolioEntry> portfolioFor(int thread, int threads)
{
    std::vector<PortfolioEntry> entries = thread % 2 == 0 ? firstHalf() : secondHalf();
    // A thread without a partner has both halves.
    if (thread % 2 == 0 && thread + 1 == threads)
        std::ranges::move(secondHalf(), std::back_inserter(entries));
    return entries;
}

} // namespace tercet::sokoban

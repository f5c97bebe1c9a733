#include "core/sokoban/solver/recipes.h"

namespace tercet::sokoban {
namespace {

using enum PlanStyle::Exits;
using enum Temper::Novelty;

Recipe planned(PlanStyle::Exits exits, Temper temper, Way way = Way::Push)
{
    return {Recipe::Kind::Planned, way, exits, temper};
}

Recipe unplanned(Way way, Temper temper)
{
    return {Recipe::Kind::Unplanned, way, EachStartOnce, temper};
}

std::vector<Recipe> forwardRestarts()
{
    return {planned(EachStartOnce, {.novelty = Anything}),
            planned(FarStarts, {.novelty = Destinations}),
            planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true, .testsKnots = true}),
            planned(FarStarts, {.countsConflicts = true, .likesShoves = true}),
            planned(EachStartOnce, {.likesShoves = true}),
            planned(FarStarts, {.novelty = Anything, .countsConflicts = true}),
            planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true}),
            planned(FarStarts, {.likesShoves = true})};
}

std::vector<Recipe> otherRestarts()
{
    return {unplanned(Way::Pull, {.novelty = Destinations, .countsConflicts = true}),
            unplanned(Way::Push, {.novelty = Destinations, .countsConflicts = true, .testsKnots = true}),
            planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true}, Way::Pull),
            planned(FarStarts, {.novelty = Anything, .countsConflicts = true}, Way::Pull)};
}

/// Whether there are so few ways to place the boxes that a plain search may well see all that matter.
bool isSmall(const Course& course)
{
    const auto squares = std::ranges::count(course.live(), 1);
    const std::int64_t boxes = std::min(std::ssize(course.targets()), squares - std::ssize(course.targets()));
    constexpr std::int64_t few = std::int64_t{1} << 34;
    std::int64_t ways = 1;
    for (std::int64_t i = 1; i <= boxes && ways < few; ++i)
        ways = ways * (squares - boxes + i) / i;
    return ways < few;
}

} // namespace

std::vector<Slot> slotsFor(const Course& course, int thread)
{
    if (thread > 0) {
        return {{3, 0, {planned(EachStartOnce, {.novelty = Destinations, .countsConflicts = true})}},
                {2, 0, {planned(FarStarts, {.novelty = Anything, .testsKnots = true})}},
                {6, 0, forwardRestarts()},
                {1, 0, {unplanned(Way::Pull, {.countsConflicts = true})}},
                {2, 0, otherRestarts()}};
    }
    const bool small = isSmall(course);
    return {{small ? 24 : 1, 0, {{Recipe::Kind::Greedy, Way::Push}}},
            {small ? 8 : 1, 0, {{Recipe::Kind::Greedy, Way::Pull}}},
            {4, 500, {planned(FarStarts, {.novelty = Destinations, .countsConflicts = true})}},
            {4, 500, {planned(EachStartOnce, {.novelty = Anything, .countsConflicts = true})}},
            {3, 500, {planned(EachStartOnce, {.testsKnots = true})}},
            {8, 5000, forwardRestarts()},
            {2, 5000, otherRestarts()}};
}

} // namespace tercet::sokoban

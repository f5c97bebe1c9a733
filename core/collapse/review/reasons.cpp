#include "core/collapse/review/reasons.h"

#include "core/collapse/reference/searchproblem.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

/// A group must be so many tiles larger than another to be named as the reason.
constexpr int minTilesOfDifference = 2;

/// For each colour, the largest group that the clicks take.
ColorCounts largestTaken(SearchProblem problem, std::span<const Cell> clicks)
{
    ColorCounts largest{};
    for (const Cell click : clicks) {
        std::int16_t& tiles = largest[indexOf(problem.tiles[click].value())];
        tiles = std::max(tiles, static_cast<std::int16_t>(groupAt(problem.tiles, click).size()));
        problem = problem.after({&click, 1});
    }
    return largest;
}

struct GroupSurvey {
    ColorCounts largest{};
    int singles = 0;
};

GroupSurvey surveyGroups(const Tiles& tiles)
{
    GroupSurvey survey;
    Grid<bool> seen(tiles.size());
    for (const Cell cell : tiles.size()) {
        if (seen[cell] || !isTile(tiles[cell]))
            continue;
        const auto size = static_cast<std::int16_t>(
            flood(seen, cell, [&](Cell next) { return tiles[next] == tiles[cell]; }).size());
        std::int16_t& largest = survey.largest[indexOf(tiles[cell].value())];
        largest = std::max(largest, size);
        survey.singles += size == 1 ? 1 : 0;
    }
    return survey;
}

/// The colour in which the squares of the counts differ most, since groups score by those.
int colorOfGreatestGain(const ColorCounts& from, const ColorCounts& to)
{
    const auto gain = [&](int color) { return (to[color] * to[color]) - (from[color] * from[color]); };
    int best = 0;
    for (int color = 1; color < maxColors; ++color)
        best = gain(color) > gain(best) ? color : best;
    return best;
}

/// The tiles of the colour that the click leaves, where they lie before it.
std::vector<Cell> tilesSpared(const Tiles& tiles, Cell click)
{
    const std::vector<Cell> group = groupAt(tiles, click);
    std::vector<Cell> spared;
    for (const Cell cell : tiles.size()) {
        if (tiles[cell] == tiles[click] && std::ranges::count(group, cell) == 0)
            spared.push_back(cell);
    }
    return spared;
}

} // namespace

Reason whyWorse(const Game& game, std::span<const Cell> played, std::span<const Cell> better)
{
    const SearchProblem problem = searchProblemOf(game);
    const Color clicked = game.tiles()[played.front()].value();
    const SearchProblem playedEnd = problem.after(played);
    const SearchProblem betterEnd = problem.after(better);
    if (const std::vector<Cell> spared = tilesSpared(game.tiles(), played.front());
        spared.size() == 1 && minGroupSize(game.setup().rules) > 1 &&
        countColors(betterEnd.tiles)[indexOf(clicked)] == 0)
        return {phrase("Review", "This click left one %1 alone, and it can never be cleared."), spared,
                clicked};
    if (playedEnd.totals.chicks > betterEnd.totals.chicks)
        return {phrase("Review", "After this click, the best game that was found leaves a chick behind.")};
    if (playedEnd.totals.left > betterEnd.totals.left &&
        (betterEnd.totals.left == 0 || !problem.objective.isMetBy(playedEnd.totals)) &&
        problem.objective.maxLeft)
        return {
            .text = phrase(
                "Review", "The tiles that stay come to %2 after this click, and to %3 after the better one."),
            .amounts = {playedEnd.totals.left, betterEnd.totals.left}};
    if (game.setup().ranksByClicks())
        return {.text = phrase(
                    "Review",
                    "The better click brings more tiles together: %3 clicks are enough, in place of %2."),
                .amounts = {static_cast<int>(played.size()), static_cast<int>(better.size())}};

    if (const Score target = problem.objective.minScore.value_or(0),
        bonus = problem.objective.bonusFor(countColors(playedEnd.tiles));
        problem.objective.minScore && playedEnd.totals.score + bonus < target &&
        betterEnd.totals.score + problem.objective.bonusFor(countColors(betterEnd.tiles)) >= target)
        return {.text = phrase("Review",
                               "After this click, the best game that was found ends %2 short of the target."),
                .amounts = {static_cast<int>(target - playedEnd.totals.score - bonus)}};

    const ColorCounts got = largestTaken(problem, played);
    const ColorCounts could = largestTaken(problem, better);
    const int color = colorOfGreatestGain(got, could);
    if (could[color] < got[color] + minTilesOfDifference)
        return {phrase("Review", "After the better click the tiles fall into larger groups.")};
    return {.text =
                colorAt(color) == clicked
                    ? phrase("Review", "This click spent %1 tiles too early: their largest group comes to "
                                       "%2, and could have had %3.")
                    : phrase("Review",
                             "The better click lets the %1 tiles gather in a group of %3, in place of %2."),
            .color = colorAt(color),
            .amounts = {got[color], could[color]}};
}

Reason meritOfClick(const Game& game, Cell click)
{
    const SearchProblem before = searchProblemOf(game);
    const SearchProblem after = before.after({&click, 1});
    if (after.totals.chicks < before.totals.chicks)
        return {phrase("Review", "It sets a chick free.")};
    if (after.totals.left == 0)
        return {phrase("Review", "It clears the board.")};
    const GroupSurvey now = surveyGroups(before.tiles);
    const GroupSurvey then = surveyGroups(after.tiles);
    if (const int color = colorOfGreatestGain(now.largest, then.largest);
        then.largest[color] > now.largest[color])
        return {.text = phrase("Review", "It lets the %1 tiles gather in a group of %2."),
                .color = colorAt(color),
                .amounts = {then.largest[color]}};
    if (before.totals.left - after.totals.left == std::ranges::max(now.largest))
        return {phrase("Review", "It takes the largest group, which would gain too little by waiting.")};
    return {then.singles < now.singles
                ? phrase("Review", "It finds partners for tiles that stood alone.")
                : phrase("Review", "It clears a small group, and saves the large ones for later.")};
}

} // namespace tercet::collapse

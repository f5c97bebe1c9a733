#include "core/collapse/reference/searchproblem.h"

#include "core/collapse/game.h"

namespace tercet::collapse {

SearchProblem SearchProblem::after(std::span<const Cell> clicks) const
{
    SearchProblem next = *this;
    for (const Cell click : clicks) {
        const std::vector<Cell> group = groupAt(next.tiles, click);
        for (const Cell cell : group)
            next.tiles[cell].reset();
        fall(next.tiles);
        slideLeft(objective.rules, next.tiles);
        for (const Release& release : releaseChicks(objective.rules, next.tiles))
            next.totals.chicks -= static_cast<int>(release.chicks.size());
        next.totals.score += groupScore(objective.rules, static_cast<int>(group.size()));
        next.totals.left -= static_cast<int>(group.size());
        ++next.totals.clicks;
    }
    return next;
}

bool SearchProblem::isOver() const
{
    return totals.clicks == objective.maxClicks || isFinalBoard(objective.rules, objective.goals, tiles);
}

Totals totalsOf(const Game& game)
{
    return {game.score(), game.tilesLeft(), game.counters().moves, game.chicksLeft()};
}

SearchProblem searchProblemOf(const Game& game)
{
    using Criterion = Objective::Criterion;
    const Setup& setup = game.setup();
    if (game.isRun())
        return {game.tiles(), {0, game.tilesLeft(), 0}, {setup.rules, Criterion::ScoreAlone}};
    return {game.tiles(),
            totalsOf(game),
            {setup.rules, setup.ranksByClicks() ? Criterion::FewestClicks : Criterion::Score, setup.maxClicks,
             setup.minScore, setup.maxLeft, setup.goals, setup.chicks > 0}};
}

Continuation continuationOf(const SearchProblem& problem, const std::vector<Cell>& clicks)
{
    SearchProblem end = problem.after(clicks);
    end.totals.score += problem.objective.bonusFor(countColors(end.tiles));
    return {clicks, problem.objective.rank(end.totals)};
}

bool isOutOfReach(const SearchProblem& problem)
{
    return !problem.objective.isMetBy(problem.objective.bound(problem.totals, countColors(problem.tiles))) ||
           !blockingTiles(problem.objective.rules, problem.objective.goals, problem.tiles).empty();
}

Moves movesOf(const std::vector<Cell>& clicks)
{
    Moves moves;
    for (const Cell click : clicks)
        moves.push_back(cellMove(click));
    return moves;
}

} // namespace tercet::collapse

#include "core/collapse/review/clickanalysis.h"

#include "core/collapse/review/reasons.h"
#include "core/collapse/solver/lazybeam.h"
#include "core/collapse/solver/reordering.h"
#include "core/collapse/solver/search.h"
#include "core/collapse/solver/solver.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

using Criterion = Objective::Criterion;

/// A loss of up to so many percent of the best score is no slip. Two searches of a large board differ by more
/// than the first.
constexpr int exactTolerancePercent = 2;
constexpr int estimateTolerancePercent = 5;

std::vector<Cell> joined(Cell first, const std::vector<Cell>& rest)
{
    std::vector<Cell> clicks{first};
    clicks.insert(clicks.end(), rest.begin(), rest.end());
    return clicks;
}

/// Of a finished game, with its end bonus.
Totals endOf(const SearchProblem& problem, const std::vector<Cell>& clicks)
{
    SearchProblem end = problem.after(clicks);
    end.totals.score += problem.objective.bonusFor(countColors(end.tiles));
    return end.totals;
}

} // namespace

void ClickAnalysis::Findings::offer(const SearchProblem& problem, const std::vector<Cell>& clicks)
{
    const Totals end = endOf(problem, clicks);
    const Rank rank = problem.objective.rank(end);
    const bool isBetter = !best || rank > best->rank;
    if (isBetter)
        best = {clicks, rank};
    if (problem.objective.isMetBy(end) && (!win || isBetter))
        win = clicks;
}

void ClickAnalysis::search(const SearchProblem& problem, Findings& findings, const Budget& budget)
{
    if (findings.inherited && !findings.isOptimal) {
        std::vector<Cell> clicks = std::exchange(findings.inherited, std::nullopt).value();
        if (const SearchProblem rest = problem.after(clicks); !rest.isOver())
            std::ranges::copy(findBest(rest, shareOf(budget, 4)).continuation.clicks,
                              std::back_inserter(clicks));
        findings.offer(problem, clicks);
    }
    const bool ranksWinsFirst = problem.objective.criterion != Criterion::ScoreAlone;
    const bool seeksWin = !ranksWinsFirst && problem.objective.maxLeft && !findings.win && !findings.isLost;
    if (!findings.isOptimal) {
        const BestGame found = findBest(problem, shareOf(budget, seeksWin ? 2 : 1),
                                        findings.best ? findings.best->clicks : std::vector<Cell>{});
        findings.offer(problem, found.continuation.clicks);
        findings.isOptimal = found.isOptimal;
    }
    if (seeksWin && !findings.win) {
        SearchProblem forWin = problem;
        forWin.objective.criterion = Criterion::AnyWin;
        const BestGame found = findBest(forWin, budget);
        findings.offer(problem, found.continuation.clicks);
        findings.isLost = found.isOptimal && !findings.win;
    }
}

void ClickAnalysis::share(const SearchProblem& problem, Cell played, Findings& findings, Findings& next)
{
    const SearchProblem after = problem.after({&played, 1});
    if (after.isOver()) {
        findings.offer(problem, {played});
        return;
    }
    if (next.best)
        findings.offer(problem, joined(played, next.best->clicks));
    if (next.win)
        findings.offer(problem, joined(played, *next.win));

    const std::vector<Cell> group = groupAt(problem.tiles, played);
    const auto startsAlike = [&](const std::vector<Cell>& clicks) {
        return std::ranges::count(group, clicks.front()) > 0;
    };
    if (findings.win && startsAlike(*findings.win))
        next.offer(after, {findings.win->begin() + 1, findings.win->end()});
    if (findings.best && startsAlike(findings.best->clicks))
        next.offer(after, {findings.best->clicks.begin() + 1, findings.best->clicks.end()});
    else if (findings.best && suitsLazyBeam(problem) && (!next.best || next.best->rank < findings.best->rank))
        next.inherited = sameGroupsAfter(problem.tiles, findings.best->clicks, played);
    // No click leads to more than the best of the position before it.
    if (findings.isOptimal && findings.best && next.best && next.best->rank == findings.best->rank)
        next.isOptimal = true;
}

Outlook ClickAnalysis::study(const Turn& turn, const Budget& budget)
{
    const auto& game = dynamic_cast<const Game&>(turn.game);
    const bool ranksByClicks = !game.isRun() && game.setup().ranksByClicks();
    const auto valueOf = [&](const Totals& end, bool isWin) {
        return ranksByClicks ? (isWin ? std::optional<Score>(-end.clicks) : std::nullopt) : end.score;
    };
    if (const bool isWon = game.status() == Status::Won; game.status() != Status::Playing)
        return {isWon, valueOf(totalsOf(game), isWon), true};

    const SearchProblem problem = rankedProblemOf(game);
    Findings& findings = m_findings[turn.index];
    findings.isLost = findings.isLost || turn.isKnownLost || isOutOfReach(problem);
    const auto shareWithNext = [&] {
        if (!turn.played.empty())
            share(problem, cellOf(turn.played.front()), findings, m_findings[turn.index + 1]);
    };
    shareWithNext();
    if (!budget.isSpent()) {
        search(problem, findings, budget);
        shareWithNext();
    }
    if (findings.isOptimal && !findings.win && problem.objective.criterion != Criterion::ScoreAlone)
        findings.isLost = true;

    Outlook outlook;
    if (!game.isRun() && (findings.win || findings.isLost))
        outlook.isWinnable = findings.win.has_value();
    if (!findings.best)
        return outlook;
    // A run has no goal, and the search counts its score from here.
    const Score earlier = game.isRun() ? game.score() : 0;
    const auto valueOfGame = [&](const std::vector<Cell>& clicks) {
        Totals end = endOf(problem, clicks);
        end.score += earlier;
        return valueOf(end, problem.objective.isMetBy(end));
    };
    outlook.value = valueOfGame(findings.best->clicks);
    outlook.isExact = findings.isOptimal && outlook.isWinnable;
    outlook.isSettled = findings.isOptimal && game.isRun();
    outlook.best = {cellMove(findings.best->clicks.front())};
    if (findings.win)
        outlook.winning = {cellMove(findings.win->front())};
    if (const std::vector<Cell> played{turn.played.empty() ? Cell{} : cellOf(turn.played.front())};
        game.isRun() && !turn.played.empty() && problem.after(played).isOver())
        outlook.valueOfPlayed = valueOfGame(played);
    if (!ranksByClicks)
        outlook.tolerance = std::abs(outlook.value.value_or(0) - earlier) *
                            (findings.isOptimal ? exactTolerancePercent : estimateTolerancePercent) / 100;
    return outlook;
}

Reason ClickAnalysis::explain(const Turn& turn, const Moves& better, std::optional<bool> /*isWinnable*/)
{
    const auto& game = dynamic_cast<const Game&>(turn.game);
    const Findings& findings = m_findings[turn.index];
    const Findings& next = m_findings[turn.index + 1];
    const Cell played = cellOf(turn.played.front());
    const bool goesOn = next.best && !searchProblemOf(game).after({&played, 1}).isOver();
    const bool isTheWin = findings.win && findings.win->front() == cellOf(better.front());
    return whyWorse(game, joined(played, goesOn ? next.best->clicks : std::vector<Cell>{}),
                    isTheWin ? *findings.win : findings.best.value().clicks);
}

} // namespace tercet::collapse

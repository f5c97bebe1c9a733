#include "levels/builder/match3/review.h"

#include "core/base/text.h"
#include "levels/builder/match3/ignoring.h"
#include "levels/builder/match3/puzzles.h"
#include "levels/builder/match3/tuning.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tercet::journey {
namespace {

constexpr match3::SeedRange forReview{400, 7'000'000};

// The checks, in percentage points or percent. 400 games measure a win rate to about 5 points either way.
constexpr int maxTargetMiss = 12;
/// What a bot must lose by ignoring the level's subject, and by playing at random.
constexpr int minIgnoringLoss = 10;
constexpr int minRandomLoss = 20;
constexpr int maxStuckPercent = 1;
/// A cell is dead if it is idle in more of the won games than this.
constexpr int maxIdlePercent = 90;
/// In 100 games.
constexpr int maxReshuffles = 50;
/// Fewer lost games say nothing about near misses.
constexpr int minLostGames = 10;
constexpr std::size_t maxPuzzleWins = 3;

/// The figures of a level by their columns, and the checks that it fails.
struct Findings {
    std::map<std::string, std::string, std::less<>> columns;
    std::vector<std::string> faults;

    void note(const char* column, std::int64_t value) { columns[column] = std::to_string(value); }
    void check(bool isFine, const std::string& fault)
    {
        if (!isFine)
            faults.push_back(fault);
    }
};

void reviewPuzzle(const GemLevel& level, Findings& findings)
{
    const PuzzleFacts facts = examinePuzzle(level);
    findings.note("random", std::lround(100 * facts.chance));
    findings.note("openings", facts.openings);
    findings.note("solutions", std::ssize(facts.wins));
    findings.check(!facts.obviousSwapWins, "the obvious swap wins");
    findings.check(facts.wins.size() <= maxPuzzleWins, "many solutions");
}

void reviewFlow(const std::vector<Trial>& trials, Findings& findings)
{
    const auto games = std::ssize(trials);
    const auto lost = games - std::ranges::count(trials, true, &Trial::isWon);
    const auto near = std::ranges::count(trials, true, &Trial::isNearMiss);
    findings.note("lost", lost);
    findings.note("near", near);
    findings.check(lost < minLostGames || 2 * near > lost, "few near misses");
    findings.check(100 * std::ranges::count(trials, true, &Trial::isStuck) <= maxStuckPercent * games,
                   "stalls");

    std::int64_t reshuffles = 0;
    std::map<Cell, std::int64_t> idleGames;
    for (const Trial& trial : trials) {
        reshuffles += trial.reshuffles;
        for (const Cell cell : trial.idleCells)
            idleGames[cell] += trial.isWon ? 1 : 0;
    }
    findings.note("reshuffles", 100 * reshuffles / games);
    findings.check(100 * reshuffles <= maxReshuffles * games, "reshuffles often");
    for (const auto& [cell, idle] : idleGames)
        findings.check(100 * idle <= maxIdlePercent * (games - lost), "dead cell " + textOf(cell));
}

void reviewGames(const Design& design, const GemLevel& level, int target, Findings& findings)
{
    const std::vector<Trial> trials = runTrials(level, match3::chooseCasually, forReview);
    const int casual = winPercent(trials);
    const int random = winPercent(runTrials(level, match3::chooseRandomly, forReview));
    findings.note("casual", casual);
    findings.note("random", random);
    reviewFlow(trials, findings);
    if (design.isReleased)
        return;

    findings.note("target", target);
    findings.check(casual <= target + maxTargetMiss, "too easy");
    findings.check(casual >= target - maxTargetMiss, "too hard");
    findings.check(random <= casual - minRandomLoss, "wins itself");
    const auto [bot, seeing, ignoring] = contrast(level, design.subject, forReview, casual);
    findings.columns["bot"] = bot;
    findings.note("seeing", seeing);
    findings.note("ignoring", ignoring);
    findings.check(ignoring <= seeing - minIgnoringLoss, "its subject can be ignored");
}

} // namespace

std::string review(const Design& design, const Draft& draft, int number)
{
    const GemLevel level = levelOf(draft);
    Findings findings{{{"title", draft.about.title},
                       {"role", std::string(roleNames[static_cast<std::size_t>(design.role)])},
                       {"subject", design.subject},
                       {"pace", std::string(paceNames[static_cast<std::size_t>(design.pace)])}}};
    findings.note("level", number);
    if (const std::optional<int> moves = level->setup().maxMoves)
        findings.note("moves", *moves);
    if (design.swaps)
        reviewPuzzle(level, findings);
    else
        reviewGames(design, level, targetPercent(design.pace, number), findings);
    if (!findings.faults.empty())
        findings.columns["faults"] = join(findings.faults, "; ");

    std::vector<std::string> cells;
    for (const char* const column : reportColumns) {
        const auto found = findings.columns.find(column);
        cells.push_back(found == findings.columns.end() ? "-" : found->second);
    }
    return join(cells, "\t");
}

} // namespace tercet::journey

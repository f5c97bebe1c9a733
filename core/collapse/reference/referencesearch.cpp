#include "core/collapse/reference/referencesearch.h"

#include "core/collapse/game.h"
#include "core/collapse/reference/beamrunner.h"
#include "core/collapse/reference/networks.h"

#include <algorithm>

namespace tercet::collapse {

Continuation referenceSearch(const SearchProblem& problem, std::int64_t work, const Budget& budget,
                             const std::vector<Cell>& known)
{
    // These numbers are version 1 of those that solver/search.cpp explains. Memory limits the width of a
    // beam, so it is fixed here too.
    constexpr std::int64_t memoryBytes = std::int64_t{512} << 20;
    constexpr int growth = 4;
    constexpr std::int64_t minTrialWork = 20'000;
    constexpr std::int64_t maxTrialBeam = 20'000'000;
    constexpr int trialShare = 12;
    constexpr int wholePercent = 35;
    constexpr int endings = 5;
    constexpr int endingPercent = 13;
    constexpr int minKeptPercent = 5;
    constexpr int maxKeptPercent = 60;

    const Budget fixed{
        .threads = 1, .memoryBytes = memoryBytes, .work = work, .isCancelled = budget.isCancelled};
    Incumbent incumbent(problem, known);
    BeamRunner runner(problem, fixed, incumbent, 0);
    const Meter& meter = runner.meter();
    Evaluators evaluators = networkEvaluators(problem.objective, referenceNetworks());
    const auto count = static_cast<int>(evaluators.size());

    // Step 1. Have a game in hand.
    runner.ensureGame(*evaluators.front());
    // Step 2. Compare the evaluators on ever wider beams, while that is cheap.
    for (std::int64_t beam = growth * std::int64_t{problem.totals.left};
         runner.canGoOn() && beam < maxTrialBeam &&
         (meter.work() < minTrialWork || beam * count < meter.workLeft() / trialShare);
         beam *= growth)
        runner.compare(evaluators, beam);
    // Step 3. Spend the rest in rounds of one wide beam and several searches of the best game's ending.
    for (int round = 0; runner.canGoOn(); ++round) {
        const std::int64_t roundWork = meter.workLeft();
        runner.searchWhole(*evaluators[round % std::min(count, 2)], 1 + (roundWork * wholePercent / 100));
        for (int ending = 0; ending < endings && runner.canGoOn(); ++ending) {
            runner.searchEnding(minKeptPercent, maxKeptPercent,
                                *evaluators[ending % 2 == 0 ? 0 : (round + ending) % count],
                                1 + std::min(meter.workLeft() / 10 * 9, roundWork * endingPercent / 100));
        }
    }
    return incumbent.best();
}

Replayed findParGame(const LevelPtr& level, const Budget& budget, const std::vector<Cell>& known)
{
    // About half a second with AVX2, which is how long a player waits for a numbered board.
    constexpr std::int64_t parWork = 1'000'000;
    const Game game(std::dynamic_pointer_cast<const Level>(level));
    const Continuation best =
        referenceSearch(searchProblemOf(game), scaledWork(game.tiles().size(), parWork), budget, known);
    return replay({level, Variant::plain, defaultSeed, movesOf(best.clicks)});
}

Score parOf(const Replayed& win)
{
    const auto& end = dynamic_cast<const Game&>(*win.game);
    return end.setup().ranksByClicks() ? end.counters().moves : end.score();
}

std::optional<Score> findPar(const LevelPtr& level, const Budget& budget, const std::vector<Cell>& known)
{
    const Replayed best = findParGame(level, budget, known);
    return best.wins() ? std::optional(parOf(best)) : std::nullopt;
}

} // namespace tercet::collapse

#include "core/collapse/solver/search.h"

#include "core/base/parallel.h"
#include "core/collapse/reference/beamrunner.h"
#include "core/collapse/solver/anchoredevaluator.h"
#include "core/collapse/solver/lazybeam.h"
#include "core/collapse/solver/networks.h"
#include "core/collapse/solver/tileevaluator.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

// Work is counted in positions.

/// Each trial beam has this many times the work of the last. Less proves small boards sooner, and repeats
/// more.
constexpr int trialGrowth = 4;
/// Trials go on for at least this much work, which also measures the pace that a deadline is planned by.
constexpr std::int64_t minWorkOfTrials = 20'000;
/// They end when the next would take one part in so many of the work left, or when one beam would take
/// `maxWorkOfTrial`. Longer trials choose the evaluator better, and leave less for the wide beams.
constexpr int trialDivisor = 16;
constexpr std::int64_t maxWorkOfTrial = 20'000'000;

/// A round takes at most this many times the work so far, so that a search without a limit widens step by
/// step.
constexpr int maxRoundGrowth = 64;
/// A round has one beam from the start, and then several that mend the best game. The first finds better
/// openings; the others are wider for their work, as they have fewer layers or fewer columns to choose in.
struct RoundPlan {
    int percentForWhole = 0;
    int mendingBeams = 0;
};
constexpr RoundPlan withEndings{35, 5};
constexpr RoundPlan withStrips{33, 16};
/// The share of the best game's clicks that a search of its ending keeps. More is wider, and can change less.
constexpr int minPercentKept = 5;
constexpr int maxPercentKept = 60;
/// The widths of a strip. Wider ones can change more, and are searched less thoroughly.
constexpr int minStripWidth = 3;
constexpr int maxStripWidth = 7;
/// The most clicks that are kept although they are in the strip, in percent of all.
constexpr int maxPercentKeptInStrip = 25;
/// See AnchoredEvaluator. More keeps the beam closer to the best game.
constexpr int minAnchorPercent = 50;
constexpr int maxAnchorPercent = 180;

/// The tile network's cache may take one part in so many of the memory.
constexpr int cacheDivisor = 16;

/// It was fitted to boards of up to 20x20, and on larger ones or with fewer colours the reference network
/// plays better.
constexpr int maxTilesForTileNetwork = 450;
constexpr int minColorsForTileNetwork = 4;

/// Where the SameGame score leads, the tile network takes the place of the first evaluator. Where nothing
/// else counts, it is the only one.
Evaluators solverEvaluators(const SearchProblem& problem, std::int64_t cacheBytes)
{
    using enum Objective::Criterion;
    const Objective& objective = problem.objective;
    Evaluators evaluators = networkEvaluators(objective, solverNetworks());
    if (objective.rules == RuleSet::SameGame && suitsLazyBeam(problem) &&
        (objective.criterion == Score || objective.criterion == ScoreAlone) &&
        problem.totals.left <= maxTilesForTileNetwork &&
        problem.packed().rules.colors >= minColorsForTileNetwork) {
        evaluators.front() = std::make_shared<const TileEvaluator>(solverTileNetwork(), cacheBytes);
        if (objective.criterion == ScoreAlone)
            evaluators.resize(1);
    }
    return evaluators;
}

/// Plays the best game as far as it goes without a random strip of columns, and searches the rest again near
/// that game.
void searchStrip(const SearchProblem& problem, const std::vector<Cell>& best, const Evaluator& evaluator,
                 std::int64_t work, BeamRunner& runner, Random& random)
{
    const auto between = [&](int min, int max) { return min + random.below(max + 1 - min); };
    // A strip may hang over an edge, so that the outer columns are in as many as the others.
    const int width = between(minStripWidth, maxStripWidth);
    const int first = between(2 - width, std::max(0, problem.tiles.size().width - 2));
    const int keptClicks = between(0, static_cast<int>(best.size()) * maxPercentKeptInStrip / 100);
    const ReorderedGame game =
        postponeStrip(problem.tiles, best, {first, first + width}, keptClicks, runner.meter());
    runner.searchAfter(game.opening,
                       AnchoredEvaluator(evaluator, problem.after(game.opening).packed(), game.ending,
                                         game.strip, between(minAnchorPercent, maxAnchorPercent)),
                       work);
}

/// One thread's part. Threads differ in their noise and in the evaluator of their wide beams.
void searchOnThread(const SearchProblem& problem, const Budget& budget, Incumbent& incumbent, int thread)
{
    const std::int64_t cacheBytes = budget.memoryBytes / budget.threads / cacheDivisor;
    Budget forBeams = budget;
    forBeams.memoryBytes -= cacheBytes * budget.threads;
    // Strips need what the lazy beam needs: the effect of a click must stay near it.
    const bool isLocal = suitsLazyBeam(problem);
    BeamRunner runner(problem, forBeams, incumbent, thread, isLocal ? lazyBeam() : referenceBeam());
    const Meter& meter = runner.meter();
    Evaluators evaluators = solverEvaluators(problem, cacheBytes);
    const auto count = static_cast<int>(evaluators.size());

    // Step 1. Play one quick game, so that there is an answer whenever the budget ends. From here on every
    // beam prunes the positions whose bound cannot beat the best game of any thread.
    runner.ensureGame(*evaluators.front());

    // Step 2. Try every evaluator on ever wider beams, and bring the best to the front. On a small board one
    // of these beams soon holds every position, which proves its game optimal and ends the search.
    for (std::int64_t work = trialGrowth * std::int64_t{problem.totals.left};
         runner.canGoOn() && work < maxWorkOfTrial; work *= trialGrowth) {
        if (meter.work() >= minWorkOfTrials && work * count >= meter.workLeft() / trialDivisor)
            break;
        runner.compare(evaluators, work);
    }

    const RoundPlan plan = isLocal ? withStrips : withEndings;
    Random random(Seed{static_cast<std::uint32_t>(thread)});
    for (int round = 0; runner.canGoOn(); ++round) {
        // Step 3. Run one wide beam from the start, with one of the two best evaluators.
        const std::int64_t work =
            std::min(meter.workLeft(), (maxRoundGrowth * meter.work()) + maxWorkOfTrial);
        runner.searchWhole(*evaluators[(thread + round) % std::min(count, 2)],
                           1 + (work * plan.percentForWhole / 100));

        // Step 4. Keep a part of the best game and search the rest again, every other time with the best
        // evaluator. This leaves other openings out, so it proves nothing. A beam that is cut off has few
        // finished games, so the last is planned to end with a tenth of its budget to spare. A rest that is
        // too small for another round goes the same way.
        const std::int64_t workOfBeam = work * (100 - plan.percentForWhole) / 100 / plan.mendingBeams;
        for (int beam = 0; (beam < plan.mendingBeams || meter.workLeft() < work / 4) && runner.canGoOn();
             ++beam) {
            const Evaluator& evaluator = *evaluators[beam % 2 == 0 ? 0 : (round + (beam / 2)) % count];
            const std::int64_t allowed = 1 + std::min(meter.workLeft() / 10 * 9, workOfBeam);
            if (isLocal)
                searchStrip(problem, incumbent.best().clicks, evaluator, allowed, runner, random);
            else
                runner.searchEnding(minPercentKept, maxPercentKept, evaluator, allowed);
        }
    }
}

} // namespace

BestGame findBest(const SearchProblem& problem, const Budget& budget, const std::vector<Cell>& known)
{
    Incumbent incumbent(problem, known);
    Budget shared = budget;
    shared.threads = std::min(budget.threads, availableThreads());
    // A proof on one thread stops the beams of the others.
    shared.isCancelled = [&] {
        return incumbent.isOptimal() || (budget.isCancelled && budget.isCancelled());
    };
    forEachInParallel(shared.threads, shared.threads,
                      [&](int thread) { searchOnThread(problem, shared, incumbent, thread); });
    return {incumbent.best(), incumbent.isOptimal()};
}

} // namespace tercet::collapse

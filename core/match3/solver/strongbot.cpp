#include "core/match3/solver/strongbot.h"

#include "core/match3/solver/puzzlesearch.h"
#include "core/match3/solver/weights.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

// The swaps that enter each round, and the refills that each is tried on. More of either plays better, and
// makes the player wait longer for a hint.
constexpr std::size_t firstRoundSwaps = 40;
constexpr int firstRoundSamples = 4;
constexpr std::size_t finalRoundSwaps = 5;
constexpr int finalRoundSamples = 8;
/// The next swaps that are looked at in the final round. Only a large board has more.
constexpr std::size_t maxNextSwaps = 24;
/// Makes a win with this swap worth more than a win with the next.
constexpr Value immediateWinBonus = 2000;
/// The positions of a puzzle that are searched, times its cells, before the bot plays it like any other
/// level.
constexpr std::int64_t maxPuzzleWork = 20'000'000;

void keepBest(std::vector<ValuedMove>& candidates, std::size_t count)
{
    std::ranges::stable_sort(candidates, std::greater{}, &ValuedMove::value);
    candidates.resize(std::min(count, candidates.size()));
}

/// The value of a position after the first wave of its best swap.
Value valueAfterNextSwap(const Game& game, Seed refills)
{
    Moves moves = game.legalMoves();
    if (moves.empty())
        return evaluate(game, solverWeights) +
               (game.ending() == Game::Ending::GoalsMet ? immediateWinBonus : 0);
    moves.resize(std::min(maxNextSwaps, moves.size()));
    return std::ranges::max(evaluateFirstWaves(game, moves, refills, solverWeights), {}, &ValuedMove::value)
        .value;
}

} // namespace

Move chooseStrongly(const Game& game, Random& random)
{
    return chooseStronglyWithin(game, random, {});
}

Move chooseStronglyWithin(const Game& game, Random& random, const Budget& budget)
{
    if (game.setup().isPuzzle()) {
        Budget bounded = budget;
        bounded.work = std::min(budget.work, maxPuzzleWork / game.tiles().size().area());
        if (const Answer answer = solvePuzzle(game, bounded); answer.verdict == Answer::Verdict::Solved)
            return answer.moves.front();
    }

    // Step 1. Rank all swaps by their first wave, which is cheap, and drop the worst of a large board. This
    // cut and the next are guesses: a hint proves nothing.
    std::vector<ValuedMove> candidates =
        evaluateFirstWaves(game, game.legalMoves(), drawSeed(random), solverWeights);
    keepBest(candidates, firstRoundSwaps);

    // All candidates meet the same refills (common random numbers), so that luck decides less between them.
    const auto sumOverRefills = [&](int samples, auto valueOf) {
        for (ValuedMove& candidate : candidates)
            candidate.value = 0;
        for (int i = 0; i < samples && candidates.size() > 1; ++i) {
            const Seed refills = drawSeed(random);
            for (ValuedMove& candidate : candidates) {
                if (!budget.isSpent())
                    candidate.value +=
                        valueOf(simulate(game, candidate.move, refills, Game::Lookahead::WholeMove));
            }
        }
    };

    // Step 2. Play each with its whole cascade on a few refills, and keep the best.
    sumOverRefills(firstRoundSamples, [](const Game& next) { return evaluate(next, solverWeights); });
    keepBest(candidates, finalRoundSwaps);

    // Step 3. Play those on more refills, each followed by the best next swap.
    sumOverRefills(finalRoundSamples, [refills = drawSeed(random)](const Game& next) {
        return valueAfterNextSwap(next, refills);
    });
    keepBest(candidates, 1);
    return candidates.front().move;
}

} // namespace tercet::match3

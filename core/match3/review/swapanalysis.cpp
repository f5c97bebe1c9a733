#include "core/match3/review/swapanalysis.h"

#include "core/base/parallel.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/review/reasons.h"
#include "core/match3/solver/puzzlesearch.h"
#include "core/match3/solver/strongbot.h"
#include "core/match3/solver/weights.h"
#include "core/match3/variants.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tercet::match3 {
namespace {

constexpr Score certainty = 100;
/// Playouts are added in batches. A turn has at least the first number, and more while another move still
/// looks better than the played one. More playouts tell smaller slips from noise.
constexpr int playoutsPerBatch = 8;
constexpr std::size_t minPlayouts = 64;
constexpr std::size_t maxPlayouts = 320;
/// A loss is a slip only if it is so many standard errors, and so many percentage points.
constexpr double standardErrors = 2.5;
constexpr Score minSlip = 8;
/// A game for points has no end to play out to. Its playouts are so many swaps long.
constexpr int swapsForPoints = 3;

bool isPause(Move move)
{
    return unpack(move).kind == Action::Kind::Wait;
}

/// Empty if the budget ended first.
std::optional<Score> playOutAfter(const Game& game, Move move, std::uint32_t index, const Budget& budget)
{
    Random random(Seed{index});
    Game trial = game.determinized(drawSeed(random), Game::Lookahead::WholeMove);
    // Only a shuffle can fail on other draws.
    std::ignore = trial.play(move);
    const bool isForPoints = game.variant() != Variant::plain;
    // A look-ahead cuts an endless cascade short, which may leave a board without a swap.
    const auto goesOn = [&] {
        return trial.status() == Status::Playing && hasLegalSwap(trial.tiles(), trial.setup().specials);
    };
    for (int swaps = 0; swaps < (isForPoints ? swapsForPoints : maxPlayoutSwaps) && goesOn(); ++swaps) {
        if (budget.isSpent())
            return std::nullopt;
        playOut(trial, chooseCasually, random, 1);
    }
    if (isForPoints)
        return trial.tally().score;
    return trial.status() == Status::Won ? certainty : 0;
}

Score meanOf(const std::vector<Score>& results)
{
    return std::llround(static_cast<double>(std::accumulate(results.begin(), results.end(), Score{0})) /
                        static_cast<double>(results.size()));
}

/// The standard error of the difference between the means of paired results. It counts one more pair that
/// differs by a whole win, so that a few results that happen to agree are not taken for certainty.
double errorOfDifference(const std::vector<Score>& a, const std::vector<Score>& b)
{
    const auto count = static_cast<double>(a.size());
    double sum = 0;
    double squares = certainty * certainty;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto difference = static_cast<double>(a[i] - b[i]);
        sum += difference;
        squares += difference * difference;
    }
    return std::sqrt(std::max(0.0, squares - (sum * sum / count))) / count;
}

} // namespace

SwapAnalysis::SwapAnalysis(const Record& record)
{
    int counted = 0;
    for (const Move move : record.moves) {
        counted += isPause(move) ? 0 : 1;
        m_boostedUntil = unpack(move).isBooster() ? counted : m_boostedUntil;
    }
}

SwapAnalysis::Trials SwapAnalysis::trialsFor(const Game& game, std::optional<Move> played,
                                             const Budget& budget)
{
    Trials trials;
    const auto add = [&](Move move) {
        if (std::ranges::count(trials.candidates, move, &Candidate::move) == 0)
            trials.candidates.push_back({move});
    };
    if (played)
        add(*played);
    // The rivals of the played move are the strong bot's, and the one whose first wave looks best.
    if (const Moves legal = game.legalMoves(); !legal.empty()) {
        const Move greediest = std::ranges::max(evaluateFirstWaves(game, legal, defaultSeed, solverWeights),
                                                {}, &ValuedMove::value)
                                   .move;
        if (winsAtOnce(game, greediest))
            trials.sureWin = greediest;
        Random random(defaultSeed);
        add(trials.sureWin ? greediest : chooseStronglyWithin(game, random, budget));
        add(greediest);
    }
    return trials;
}

void SwapAnalysis::addPlayouts(const Game& game, Trials& trials, const Budget& budget)
{
    const std::size_t done = trials.candidates.front().results.size();
    std::vector<std::optional<Score>> results(trials.candidates.size() * playoutsPerBatch);
    forEachInParallel(
        static_cast<int>(results.size()), std::min(budget.threads, availableThreads()), [&](int index) {
            results[index] =
                playOutAfter(game, trials.candidates[index / playoutsPerBatch].move,
                             static_cast<std::uint32_t>(done + (index % playoutsPerBatch)), budget);
        });
    if (!std::ranges::all_of(results, &std::optional<Score>::has_value))
        return;
    for (std::size_t index = 0; index < results.size(); ++index)
        trials.candidates[index / playoutsPerBatch].results.push_back(results[index].value());
}

Outlook SwapAnalysis::outlookOf(const Trials& trials, bool hasPlayed)
{
    const Candidate& first = trials.candidates.front();
    if (first.results.empty())
        return {};
    const Candidate& best = *std::ranges::max_element(
        trials.candidates, {}, [](const Candidate& each) { return meanOf(each.results); });
    const Score lead = meanOf(best.results) - meanOf(first.results);
    const double error = errorOfDifference(best.results, first.results);
    const bool mayBeSlip = hasPlayed && static_cast<double>(lead) + error > minSlip && &best != &first;
    return {.value = meanOf(best.results),
            .isSettled = first.results.size() >= (mayBeSlip ? maxPlayouts : minPlayouts),
            .best = {best.move},
            .valueOfPlayed = hasPlayed ? std::optional(meanOf(first.results)) : std::nullopt,
            .tolerance = std::max<Score>(minSlip, std::llround(standardErrors * error))};
}

Outlook SwapAnalysis::studyChances(const Turn& turn, const Game& game, const Budget& budget)
{
    // A batch that is cut off is lost, so one that has begun may take a little longer than the budget.
    constexpr std::chrono::milliseconds timeToFinish{60};
    Budget generous = budget;
    generous.deadline += timeToFinish;
    const bool hasPlayed = !turn.played.empty();
    if (!m_trials.contains(turn.index)) {
        if (budget.isSpent())
            return {};
        m_trials[turn.index] =
            trialsFor(game, hasPlayed ? std::optional(turn.played.back()) : std::nullopt, generous);
    }
    Trials& trials = m_trials[turn.index];
    while (!outlookOf(trials, hasPlayed).isSettled && !budget.isSpent())
        addPlayouts(game, trials, generous);

    Outlook outlook = outlookOf(trials, hasPlayed);
    if (game.variant() != Variant::plain)
        outlook.tolerance = std::max(outlook.tolerance, (outlook.value.value_or(0) - game.tally().score) / 4);
    if (trials.sureWin && gameAfter(game, {&*trials.sureWin, 1})->status() == Status::Won) {
        outlook.isWinnable = true;
        outlook.winning = {*trials.sureWin};
    }
    return outlook;
}

Outlook SwapAnalysis::studyPuzzle(const Turn& turn, const Game& game, const Budget& budget)
{
    const Outlook lost{false, 0, true};
    if (turn.isKnownLost)
        return lost;
    Outlook& outlook = m_solvedPuzzles[turn.index];
    if (outlook.isExact || outlook.isSettled || budget.isSpent())
        return outlook;
    const Answer answer = solvePuzzle(game, budget);
    if (answer.verdict == Answer::Verdict::Solved)
        outlook = {.isWinnable = true, .value = certainty, .isExact = true, .best = {answer.moves.front()}};
    else if (answer.verdict == Answer::Verdict::Unsolvable)
        outlook = game.counters().moves < m_boostedUntil ? Outlook{.value = 0, .isSettled = true} : lost;
    return outlook;
}

Outlook SwapAnalysis::study(const Turn& turn, const Budget& budget)
{
    const std::span<const Move> pauses = turn.played.first(turn.played.empty() ? 0 : turn.played.size() - 1);
    const std::unique_ptr<tercet::Game> waited = gameAfter(turn.game, pauses);
    const auto& game = dynamic_cast<const Game&>(*waited);
    if (game.status() != Status::Playing) {
        const bool isWon = game.status() == Status::Won;
        // A booster may bring a lost game back.
        if (!turn.played.empty())
            return {.value = 0, .isSettled = true};
        return {isWon, game.variant() != Variant::plain ? game.tally().score : (isWon ? certainty : 0), true};
    }
    Outlook outlook = game.setup().isPuzzle() && game.variant() == Variant::plain
                          ? studyPuzzle(turn, game, budget)
                          : studyChances(turn, game, budget);
    for (Moves* const moves : {&outlook.best, &outlook.winning}) {
        if (!moves->empty())
            moves->insert(moves->begin(), pauses.begin(), pauses.end());
    }
    return outlook;
}

Reason SwapAnalysis::explain(const Turn& turn, const Moves& better, std::optional<bool> /*isWinnable*/)
{
    return whyWorse(dynamic_cast<const Game&>(turn.game), turn.played.back(), better.back());
}

} // namespace tercet::match3

#include "core/match3/reference/playouts.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <mutex>

namespace tercet::match3 {
namespace {

/// Two stars go to about two in three of the casual bot's wins, and three stars to about one in four.
constexpr std::size_t twoStarPercentile = 35;
constexpr std::size_t threeStarPercentile = 72;
/// Fewer wins say too little about their scores.
constexpr std::size_t minWinsForStars = 4;

/// Only a level with huge cascades comes near these: the effort after which a playout is given up, and that
/// of the playouts of one call on average, past which the rest are left out. More rates such a level better,
/// and takes longer.
constexpr Effort maxPlayoutEffort = 4'000'000'000;
constexpr Effort maxMeanPlayoutEffort = 50'000'000;

/// One swap of a bot, with the thinking before it. Returns false if the budget was spent in the middle of it.
bool playTurn(Game& game, Policy policy, Random& random, const Budget& budget, Moves& moves)
{
    if (game.isTimed())
        moves.push_back(game.play(pack({.kind = Action::Kind::Wait, .time = botThinkingTime})).value());
    if (game.status() != Status::Playing)
        return true;
    moves.push_back(policy(game, random));
    return game.playWithin(moves.back(), budget);
}

Moves playCasually(Game& game, Seed seed, const Budget& budget)
{
    // The bot must not draw the same numbers as the game.
    Random random(Seed{~static_cast<std::uint32_t>(seed)});
    Moves moves;
    for (int swaps = 0;
         swaps < maxPlayoutSwaps && game.status() == Status::Playing && game.effort() < maxPlayoutEffort;
         ++swaps) {
        if (budget.isSpent() || !playTurn(game, chooseCasually, random, budget, moves))
            break;
    }
    return moves;
}

} // namespace

Moves playOut(Game& game, Policy policy, Random& random, int maxSwaps)
{
    Moves moves;
    const Budget unlimited;
    for (int swaps = 0; swaps < maxSwaps && game.status() == Status::Playing; ++swaps)
        playTurn(game, policy, random, unlimited, moves);
    return moves;
}

std::vector<Playout> runPlayouts(const std::shared_ptr<const Level>& level, SeedRange seeds,
                                 const Budget& budget)
{
    std::vector<Playout> playouts(seeds.count);
    const Effort maxEffort = std::max(maxPlayoutEffort, maxMeanPlayoutEffort * seeds.count);
    std::mutex mutex;
    int begun = 0;
    Effort finished = 0;
    forEachInParallel(seeds.count, std::min(budget.threads, availableThreads()), [&](int /*call*/) {
        // Playouts begin in the order of their seeds, so all that have finished come before this one.
        std::unique_lock lock(mutex);
        const int index = begun++;
        if (finished >= maxEffort || budget.isSpent())
            return;
        lock.unlock();
        const Seed seed{seeds.first + index};
        Game game(level, seed, Variant::plain);
        playCasually(game, seed, budget);
        const auto isCleared = [&](const Goal& goal) {
            return goal.kind < Goal::Kind::Items || game.remaining(goal) == 0;
        };
        playouts[index] = {seed,
                           game.status(),
                           game.counters().moves,
                           game.tally(),
                           std::ranges::all_of(game.goals(), isCleared),
                           game.effort()};
        lock.lock();
        finished += game.effort();
    });
    // Other threads may have begun a few more than one thread would have.
    std::size_t count = 0;
    for (Effort effort = 0; count < playouts.size() && effort < maxEffort; ++count)
        effort += playouts[count].effort;
    playouts.resize(count);
    return playouts;
}

Moves movesOfPlayout(const std::shared_ptr<const Level>& level, Seed seed)
{
    Game game(level, seed, Variant::plain);
    return playCasually(game, seed, {});
}

std::shared_ptr<const Level> withMoveLimit(const Level& level, int moves)
{
    Setup setup = level.setup();
    setup.maxTime.reset();
    setup.maxMoves = moves;
    return std::make_shared<const Level>(level.mode(), level.rulesVersion(), level.draft(), std::move(setup));
}

std::vector<int> winPercents(const std::vector<Playout>& playouts, int maxLimit)
{
    std::vector<int> percents(maxLimit + 1);
    for (int limit = 0; limit <= maxLimit; ++limit) {
        const auto isWon = [limit](const Playout& playout) {
            return playout.status == Status::Won && playout.swaps <= limit;
        };
        percents[limit] =
            static_cast<int>(100 * std::ranges::count_if(playouts, isWon) / std::ssize(playouts));
    }
    return percents;
}

std::optional<StarScores> starsFrom(const std::vector<Playout>& playouts)
{
    std::vector<Score> scores;
    for (const Playout& playout : playouts) {
        if (playout.status == Status::Won)
            scores.push_back(playout.tally.score);
    }
    if (scores.size() < minWinsForStars)
        return std::nullopt;
    std::ranges::sort(scores);
    const Score three = roundedDown(scores[scores.size() * threeStarPercentile / 100]);
    return three < 2 ? std::nullopt
                     : std::optional(StarScores{
                           roundedDown(std::min(scores[scores.size() * twoStarPercentile / 100], three - 1)),
                           three});
}

Score roundedDown(Score score)
{
    Score unit = 1;
    while (score / unit >= 100)
        unit *= 10;
    return score / unit * unit;
}

} // namespace tercet::match3

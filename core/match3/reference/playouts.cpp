#include "core/match3/reference/playouts.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// Two stars go to about two in three of the casual bot's wins, and three stars to about one in four.
constexpr std::size_t twoStarPercentile = 35;
constexpr std::size_t threeStarPercentile = 72;
/// Fewer wins say too little about their scores.
constexpr std::size_t minWinsForStars = 4;

Moves playCasually(Game& game, Seed seed, const Budget& budget)
{
    // The bot must not draw the same numbers as the game.
    Random random(Seed{~static_cast<std::uint32_t>(seed)});
    Moves moves;
    for (int swaps = 0; swaps < maxPlayoutSwaps && game.status() == Status::Playing && !budget.isSpent();
         ++swaps) {
        const Moves turn = playOut(game, chooseCasually, random, 1);
        moves.insert(moves.end(), turn.begin(), turn.end());
    }
    return moves;
}

} // namespace

Moves playOut(Game& game, Policy policy, Random& random, int maxSwaps)
{
    Moves moves;
    for (int swaps = 0; swaps < maxSwaps && game.status() == Status::Playing; ++swaps) {
        if (game.isTimed())
            moves.push_back(game.play(pack({.kind = Action::Kind::Wait, .time = botThinkingTime})).value());
        if (game.status() == Status::Playing)
            moves.push_back(game.play(policy(game, random)).value());
    }
    return moves;
}

std::vector<Playout> runPlayouts(const std::shared_ptr<const Level>& level, SeedRange seeds,
                                 const Budget& budget)
{
    std::vector<Playout> playouts(seeds.count);
    forEachInParallel(seeds.count, budget.threads, [&](int index) {
        const Seed seed{seeds.first + index};
        Game game(level, seed, Variant::plain);
        playCasually(game, seed, budget);
        const auto isCleared = [&](const Goal& goal) {
            return goal.kind < Goal::Kind::Items || game.remaining(goal) == 0;
        };
        playouts[index] = {seed, game.status(), game.counters().moves, game.tally(),
                           std::ranges::all_of(game.goals(), isCleared)};
    });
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

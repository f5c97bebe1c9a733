#include "levels/builder/match3/trials.h"

#include "core/base/errortext.h"
#include "core/match3/mode.h"

#include <algorithm>
#include <stdexcept>

namespace tercet::journey {
namespace {

using match3::Action;

/// A near miss has at most this much of its goals left, on average, or is won by so many more swaps.
constexpr int nearMissPercent = 20;
constexpr int nearMissSwaps = 5;

/// One swap with the thinking before it. Returns whether the board was reshuffled.
bool playTurn(match3::Game& game, const Bot& bot, Random& random)
{
    if (game.isTimed())
        game.act({.kind = Action::Kind::Wait, .time = match3::botThinkingTime}).value();
    return game.status() == Status::Playing &&
           !game.act(match3::unpack(bot(game, random))).value().reshuffled.empty();
}

bool isNearMiss(const match3::Game& start, match3::Game lost, const Bot& bot, Random& random)
{
    Score percentsLeft = 0;
    for (const match3::Goal& goal : lost.goals())
        percentsLeft += 100 * lost.remaining(goal) / start.remaining(goal);
    if (percentsLeft <= nearMissPercent * std::ssize(lost.goals()))
        return true;
    if (!lost.act({.kind = Action::Kind::MoreMoves}))
        return false;
    // After a bomb the game may have more than five moves left.
    for (int swaps = 0; swaps < nearMissSwaps && lost.status() == Status::Playing; ++swaps)
        playTurn(lost, bot, random);
    return lost.status() == Status::Won;
}

Trial runTrial(const GemLevel& level, const Bot& bot, Seed seed)
{
    const match3::Game start(level, seed, Variant::plain);
    // The bot must not draw the same numbers as the game.
    Random random(Seed{~static_cast<std::uint32_t>(seed)});
    match3::Game game = start;
    Trial trial;
    trial.idleCells = start.tiles().cellsWhere([](match3::Tile tile) { return !tile.isHole(); });
    while (game.status() == Status::Playing) {
        trial.reshuffles += playTurn(game, bot, random) ? 1 : 0;
        std::erase_if(trial.idleCells, [&](Cell cell) { return game.tiles()[cell] != start.tiles()[cell]; });
    }
    trial.swaps = game.counters().moves;
    trial.isWon = game.status() == Status::Won;
    trial.isStuck = game.ending() == match3::Game::Ending::Stuck;
    trial.isNearMiss = !trial.isWon && isNearMiss(start, game, bot, random);
    for (const Cell cell : game.tiles().size()) {
        if (game.tiles()[cell].isEmpty() && std::ranges::count(trial.idleCells, cell) == 0)
            trial.idleCells.push_back(cell);
    }
    return trial;
}

} // namespace

Result<GemLevel> checked(const Draft& draft)
{
    return match3::mode().check(draft, match3::mechanicsRulesVersion).map([](const LevelPtr& level) {
        return std::dynamic_pointer_cast<const match3::Level>(level);
    });
}

GemLevel levelOf(const Draft& draft)
{
    const Result<GemLevel> level = checked(draft);
    if (!level)
        throw std::runtime_error(describe(level.error()));
    return *level;
}

std::vector<Trial> runTrials(const GemLevel& level, const Bot& bot, match3::SeedRange seeds)
{
    std::vector<Trial> trials;
    trials.reserve(seeds.count);
    for (int i = 0; i < seeds.count; ++i)
        trials.push_back(runTrial(level, bot, Seed{seeds.first + i}));
    return trials;
}

int winPercent(const std::vector<Trial>& trials, int swaps)
{
    const auto wins = std::ranges::count_if(
        trials, [&](const Trial& trial) { return trial.isWon && trial.swaps <= swaps; });
    return static_cast<int>(100 * wins / std::ssize(trials));
}

int limitFor(const std::vector<Trial>& trials, int percent, int minLimit, int maxLimit)
{
    const auto miss = [&](int limit) { return std::abs(winPercent(trials, limit) - percent); };
    int best = minLimit;
    for (int limit = minLimit; limit <= maxLimit; ++limit)
        best = miss(limit) < miss(best) ? limit : best;
    return best;
}

} // namespace tercet::journey

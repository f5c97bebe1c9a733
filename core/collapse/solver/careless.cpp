#include "core/collapse/solver/careless.h"

#include "core/base/parallel.h"
#include "core/collapse/game.h"

#include <algorithm>
#include <atomic>

namespace tercet::collapse {
namespace {

bool carelessGameWins(const Task& task, Packed packed, Random random)
{
    const Kernel& kernel = *packed.kernel;
    std::vector<Click> clicks(std::min(task.standing.left, 64));
    std::vector<Word> boards(clicks.size() * packed.words.size());
    Standing standing = task.standing;
    while (standing.clicks != task.objective.mostClicks) {
        const int count = kernel.clicks(packed.rules, packed.words.data(), static_cast<int>(clicks.size()),
                                        maxColors, random.next(), clicks.data(), boards.data());
        if (count == 0)
            break;
        Click chosen;
        for (int i = 0; i < 2; ++i)
            chosen = std::ranges::max(chosen, clicks[random.below(count)], {}, &Click::tiles);
        kernel.play(packed.rules, packed.words.data(), chosen.bit, packed.words.data());
        standing = {standing.score + groupScore(task.objective.rules, chosen.tiles),
                    standing.left - chosen.tiles, standing.clicks + 1};
    }
    ColorCounts left{};
    kernel.countColors(packed.rules, packed.words.data(), left);
    standing.score += endBonus(task.objective.rules, left);
    return task.objective.isMetBy(standing);
}

} // namespace

int carelessWins(const Task& task, int games, const Budget& budget)
{
    const Packed start = pack(task.tiles, task.objective.rules);
    std::atomic<int> wins = 0;
    forEachInParallel(games, budget.threads, [&](int index) {
        wins += !budget.isSpent() &&
                        carelessGameWins(task, start, Random(Seed{static_cast<std::uint32_t>(index)}))
                    ? 1
                    : 0;
    });
    return wins;
}

bool greedyWins(Game game)
{
    const auto sizeOfGroup = [&](Move move) { return groupAt(game.tiles(), cellOf(move)).size(); };
    while (game.status() == Status::Playing)
        game.play(std::ranges::max(game.legalMoves(), {}, sizeOfGroup)).value();
    return game.status() == Status::Won;
}

} // namespace tercet::collapse

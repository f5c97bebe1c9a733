#include "core/collapse/reference/playouts.h"

#include "core/base/parallel.h"
#include "core/collapse/game.h"
#include "core/collapse/kernel/packedboard.h"

#include <algorithm>
#include <atomic>

namespace tercet::collapse {
namespace {

/// A careless player sees at most so many groups, which bounds the time of a playout on a large board.
constexpr int maxGroupsSeen = 64;
/// It takes the largest of so many drawn from those. With more it would play like the greedy player.
constexpr int groupsCompared = 2;
/// The clicks between two readings of the clock.
constexpr int clicksPerCheck = 64;

bool carelessPlayoutWins(const SearchProblem& problem, PackedBoard packed, Random random,
                         const Budget& budget)
{
    if (budget.isSpent())
        return false;
    const Kernel& kernel = *packed.kernel;
    std::vector<Successor> successors(std::min(problem.totals.left, maxGroupsSeen));
    std::vector<Word> boards(successors.size() * packed.words.size());
    Totals totals = problem.totals;
    while (totals.clicks != problem.objective.maxClicks) {
        if (totals.clicks % clicksPerCheck == 0 && budget.isSpent())
            return false;
        const int count =
            kernel.expand(packed.rules, packed.words.data(), static_cast<int>(successors.size()), maxColors,
                          random.next(), successors.data(), boards.data());
        if (count == 0)
            break;
        Successor chosen;
        for (int i = 0; i < groupsCompared; ++i)
            chosen = std::ranges::max(chosen, successors[random.below(count)], {}, &Successor::tiles);
        kernel.play(packed.rules, packed.words.data(), chosen.bit, packed.words.data());
        totals = {totals.score + groupScore(problem.objective.rules, chosen.tiles),
                  totals.left - chosen.tiles, totals.clicks + 1};
    }
    ColorCounts left{};
    kernel.countColors(packed.rules, packed.words.data(), left);
    totals.score += endBonus(problem.objective.rules, left);
    return problem.objective.isMetBy(totals);
}

} // namespace

int carelessWins(const SearchProblem& problem, int games, const Budget& budget)
{
    const PackedBoard start = pack(problem.tiles, problem.objective.rules);
    std::atomic<int> wins = 0;
    forEachInParallel(games, std::min(budget.threads, availableThreads()), [&](int index) {
        if (carelessPlayoutWins(problem, start, Random(Seed{static_cast<std::uint32_t>(index)}), budget))
            ++wins;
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

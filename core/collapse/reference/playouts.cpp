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
/// Anyone looks under a chick first, so more are drawn while one is left, and the one that lowers them most
/// is taken.
constexpr int groupsComparedForChicks = 4;
/// The clicks between two readings of the clock.
constexpr int clicksPerCheck = 64;

/// Empty if the budget is spent.
std::optional<Totals> carelessPlayout(const SearchProblem& problem, PackedBoard packed, Random random,
                                      const Budget& budget)
{
    if (budget.isSpent())
        return std::nullopt;
    const Kernel& kernel = *packed.kernel;
    std::vector<Successor> successors(std::min(problem.totals.left, maxGroupsSeen));
    std::vector<Word> boards(successors.size() * packed.words.size());
    Totals totals = problem.totals;
    while (totals.clicks != problem.objective.maxClicks) {
        if (totals.clicks % clicksPerCheck == 0 && budget.isSpent())
            return std::nullopt;
        const int count =
            kernel.expand(packed.rules, packed.words.data(), static_cast<int>(successors.size()), maxColors,
                          random.next(), successors.data(), boards.data());
        if (count == 0)
            break;
        Successor chosen;
        PackedBoard::Chicks chicks;
        for (int i = 0; i < (totals.chicks > 0 ? groupsComparedForChicks : groupsCompared); ++i) {
            const int drawn = random.below(count);
            const PackedBoard::Chicks after = packed.chicksOn(&boards[drawn * packed.words.size()]);
            if (i == 0 ||
                std::pair(-after.height, successors[drawn].tiles) > std::pair(-chicks.height, chosen.tiles)) {
                chosen = successors[drawn];
                chicks = after;
            }
        }
        kernel.play(packed.rules, packed.words.data(), chosen.bit, packed.words.data());
        totals = {totals.score + groupScore(problem.objective.rules, chosen.tiles),
                  totals.left - chosen.tiles, totals.clicks + 1, chicks.count};
    }
    ColorCounts left{};
    kernel.countColors(packed.rules, packed.words.data(), left);
    totals.score += problem.objective.bonusFor(left);
    return totals;
}

} // namespace

int carelessWins(const SearchProblem& problem, int games, const Budget& budget)
{
    const PackedBoard start = problem.packed();
    std::atomic<int> wins = 0;
    forEachInParallel(games, std::min(budget.threads, availableThreads()), [&](int index) {
        const std::optional<Totals> end =
            carelessPlayout(problem, start, Random(Seed{static_cast<std::uint32_t>(index)}), budget);
        if (end && problem.objective.isMetBy(*end))
            ++wins;
    });
    return wins;
}

std::vector<Totals> carelessEnds(const SearchProblem& problem, int games)
{
    const PackedBoard start = problem.packed();
    std::vector<Totals> ends;
    for (int index = 0; index < games; ++index) {
        if (const auto end =
                carelessPlayout(problem, start, Random(Seed{static_cast<std::uint32_t>(index)}), {}))
            ends.push_back(*end);
    }
    return ends;
}

Game greedyEnd(Game game)
{
    while (game.status() == Status::Playing) {
        const std::vector<Cell> chicks = chickCells(game.tiles());
        const auto appeal = [&](Move move) {
            const std::vector<Cell> group = groupAt(game.tiles(), cellOf(move));
            std::int64_t lowering = 0;
            for (const Cell above : chicks)
                lowering += std::ranges::count_if(
                    group, [&](Cell cell) { return cell.x == above.x && cell.y > above.y; });
            return std::pair(lowering, group.size());
        };
        game.play(std::ranges::max(game.legalMoves(), {}, appeal)).value();
    }
    return game;
}

bool greedyWins(Game game)
{
    return greedyEnd(std::move(game)).status() == Status::Won;
}

} // namespace tercet::collapse

// Prints the collapse tables of docs/performance.md. The arguments are the seconds a position to measure.
// With --signature it prints the solver's signature instead.
#include "core/base/parallel.h"
#include "core/collapse/game.h"
#include "core/collapse/kernel/packedboard.h"
#include "core/collapse/solver/networks.h"
#include "core/collapse/solver/solver.h"
#include "tests/bench/collapsesignature.h"
#include "tests/bench/timing.h"
#include "tests/support/samples.h"

#include <cstdio>

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;

namespace {

constexpr int threads = 2;
constexpr double recordTotal = 87'858;

const Tiles& tilesOf(const LevelPtr& level)
{
    return dynamic_cast<const collapse::Level&>(*level).setup().tiles;
}

/// A game of random clicks that leaves the most plentiful colour alone for as long as it can.
Score tabuGame(PackedBoard packed, Random& random)
{
    const Kernel& kernel = *packed.kernel;
    ColorCounts counts{};
    kernel.countColors(packed.rules, packed.words.data(), counts);
    const auto saved = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    Score score = 0;
    for (Successor click; kernel.expand(packed.rules, packed.words.data(), 1, saved, random.next(), &click,
                                        packed.words.data()) > 0;)
        score += groupScore(RuleSet::SameGame, click.tiles);
    kernel.countColors(packed.rules, packed.words.data(), counts);
    return score + endBonus(RuleSet::SameGame, counts);
}

/// The baseline: the best of such games in a second a position.
Score tabuTotal(const Pack& positions)
{
    Score total = 0;
    for (int index = 0; index < positions.size(); ++index) {
        const PackedBoard start = pack(tilesOf(must(checkLevel(positions, index))), RuleSet::SameGame);
        const Budget budget{Budget::Clock::now() + std::chrono::seconds(1)};
        std::array<Score, threads> best{};
        forEachInParallel(threads, threads, [&](int thread) {
            for (Random random(Seed{static_cast<std::uint32_t>(thread)}); !budget.isSpent();)
                best[thread] = std::max(best[thread], tabuGame(start, random));
        });
        total += std::ranges::max(best);
    }
    return total;
}

/// Making each position after a first click, and evaluating it.
double nanosecondsPerPosition(const Tiles& tiles, InstructionSet instructions)
{
    const PackedBoard start = pack(tiles, RuleSet::SameGame, {}, instructions);
    const Kernel& kernel = *start.kernel;
    std::vector<Successor> clicks(tiles.size().area());
    std::vector<Word> boards(clicks.size() * start.words.size());
    int positions = 0;
    const double milliseconds = millisecondsOf([&] {
        while (positions < 300'000) {
            const int count = kernel.expand(start.rules, start.words.data(), tiles.size().area(), 0, 0,
                                            clicks.data(), boards.data());
            for (int i = 0; i < count; ++i, ++positions) {
                ColorCounts counts{};
                Features features;
                kernel.countColors(start.rules, &boards[i * start.words.size()], counts);
                kernel.extractFeatures(start.rules, &boards[i * start.words.size()], counts, features);
                std::ignore = kernel.estimate(solverNetworks()[NetworkKind::SameGameScore], features);
            }
        }
    });
    return milliseconds * 1e6 / positions;
}

void benchSolver(const Pack& positions, int seconds, Score baseline)
{
    Score total = 0;
    int cleared = 0;
    for (int index = 0; index < positions.size(); ++index) {
        const Budget budget{Budget::Clock::now() + std::chrono::seconds(seconds), threads};
        const LevelPtr level = must(checkLevel(positions, index));
        const Replayed game =
            replay({level, Variant::plain, defaultSeed, solver().solve(level, defaultSeed, budget).moves});
        if (game.error)
            failWith(*game.error);
        total += game.game->counters().measured;
        cleared += game.wins() ? 1 : 0;
    }
    std::printf("| %d s | %lld | %d | %.2f | %.3f |\n", seconds, static_cast<long long>(total), cleared,
                static_cast<double>(total) / static_cast<double>(baseline),
                static_cast<double>(total) / recordTotal);
    std::fflush(stdout);
}

} // namespace

int main(int count, char** arguments)
{
    if (count == 2 && arguments[1] == std::string_view("--signature")) {
        std::fputs(collapseSignature().c_str(), stdout);
        return 0;
    }
    const Pack positions = dataPack("collapse/standard-20.txt");
    const LevelPtr first = must(checkLevel(positions, 0));
    const double fastest = nanosecondsPerPosition(tilesOf(first), fastestInstructionSet());
    std::printf("A position takes %.0f ns, %.2f x the portable code's time.\n", fastest,
                fastest / nanosecondsPerPosition(tilesOf(first), InstructionSet::Portable));
    const Score baseline = tabuTotal(positions);
    std::printf("The baseline scores %lld.\n\n| Time | Total | Boards cleared | x baseline | x records |\n",
                static_cast<long long>(baseline));
    for (const char* const seconds : count > 1 ? std::vector<const char*>(arguments + 1, arguments + count)
                                               : std::vector{"1", "10", "60"})
        benchSolver(positions, std::stoi(seconds), baseline);
}

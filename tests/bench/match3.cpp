// Prints the match-3 tables of docs/performance.md. Each figure stands beside a baseline from the same run.
// With --signature it prints the signature of the bots and the solver instead.
#include "core/base/parallel.h"
#include "core/match3/rating.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/strongbot.h"
#include "core/match3/variants.h"
#include "tests/bench/match3signature.h"
#include "tests/bench/timing.h"
#include "tests/support/gems.h"

#include <atomic>
#include <cstdio>
#include <numeric>

using namespace tercet;
using namespace tercet::test;
using match3::Policy;

namespace {

/// The baseline: one look at every cell of the board for a match, which each move needs at least twice.
double scansPerSecond(const match3::Game& game)
{
    constexpr int scans = 1'000'000;
    return scans * 1000 / millisecondsOf([&] {
               for (int i = 0; i < scans; ++i)
                   std::ignore = findMatches(game.tiles(), game.setup().specials);
           });
}

void benchMoves(int colors)
{
    constexpr int moves = 300'000;
    match3::Game game = gemGame(QStringList(9, "?????????").join('/'), "'colors': " + QString::number(colors),
                                match3::endlessPlay);
    Random random(defaultSeed);
    const double perSecond =
        moves * 1000 / millisecondsOf([&] { playOut(game, match3::chooseRandomly, random, moves); });
    std::printf(
        "| Whole moves on 9x9 with %d colours, one core | %.0f a second | %.0f scans of the board each |\n",
        colors, perSecond, scansPerSecond(game) / perSecond);
}

void benchRating(const Pack& pack)
{
    double slowest = 0;
    double slowestAlone = 0;
    for (int index = 0; index < pack.size(); ++index) {
        const auto time = [&](int threads) {
            return millisecondsOf([&] {
                std::ignore = match3::rater().rate(must(checkLevel(pack, index)), 200, {.threads = threads});
            });
        };
        slowest = std::max(slowest, time(availableThreads()));
        slowestAlone = std::max(slowestAlone, time(1));
    }
    std::printf(
        "| 200 casual games of the slowest bundled level, %d threads | %.0f ms | %.2f x one thread |\n\n",
        availableThreads(), slowest, slowest / slowestAlone);
}

int winPercent(const LevelPtr& level, Policy policy)
{
    constexpr int games = 10;
    std::atomic<int> wins = 0;
    // Other seeds than those by which the limits were set.
    forEachInParallel(games, availableThreads(), [&](int index) {
        const auto seed = static_cast<std::uint32_t>(1'000'000 + index);
        auto game = dynamic_cast<const match3::Game&>(*level->start(Seed{seed}, Variant::plain));
        Random random(Seed{~seed});
        playOut(game, policy, random, 1000);
        wins += game.status() == Status::Won ? 1 : 0;
    });
    return wins * 100 / games;
}

void benchWinRates(const Pack& pack)
{
    for (const bool isHard : {true, false}) {
        std::vector<LevelPtr> levels;
        for (int index = 0; index < pack.size(); ++index) {
            // The strong bot solves a puzzle exactly.
            if (const Draft& draft = pack.levels[index];
                draft.isHard == isHard && find(draft.fields, "refill") == nullptr)
                levels.push_back(must(checkLevel(pack, index)));
        }
        std::printf("| the %zu %s |", levels.size(), isHard ? "hard levels" : "others");
        for (const Policy policy : {match3::chooseRandomly, match3::chooseCasually, match3::chooseStrongly}) {
            double sum = 0;
            for (const LevelPtr& level : levels)
                sum += winPercent(level, policy);
            std::printf(" %.0f |", sum / static_cast<double>(levels.size()));
        }
        std::puts("");
    }
}

} // namespace

int main(int count, char** arguments)
{
    const QByteArray text = readFile(sourcePath("levels/match3.tercet"));
    const Pack pack = packOf(text.toStdString());
    if (count == 2 && arguments[1] == std::string_view("--signature")) {
        std::fputs(match3Signature(bundledPacks()).c_str(), stdout);
        return 0;
    }
    benchMoves(6);
    benchMoves(5);
    benchRating(pack);
    benchWinRates(pack);
}

// Prints the collapse tables of docs/performance.md.
//
//   bench-collapse [--random COUNT] [--release PROGRAM] [--peer COMMAND] [SECONDS...]
//   bench-collapse --sizes | --signature
//
// PROGRAM is the tercet-cli of another release. COMMAND is a shell command that plays the board in the file
// {} within the time, and prints its clicks in the notation of a replay.
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/solver/solver.h"
#include "tests/bench/collapsesignature.h"
#include "tests/bench/rivals.h"
#include "tests/bench/timing.h"

#include <QCommandLineParser>

#include <cstdio>

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;

namespace {

constexpr int threads = 2;

/// Bare SameGame boards of five colours, from a seed that nothing was tuned on.
std::vector<LevelPtr> randomBoards(int count, int side)
{
    Random random(Seed{20'261'230});
    std::vector<LevelPtr> boards;
    boards.reserve(count);
    for (int i = 0; i < count; ++i)
        boards.push_back(
            must(checkLevel(packOf(join(rowsOf(dealTiles({side, side}, 5, random)), "\n") + '\n'), 0)));
    return boards;
}

std::vector<LevelPtr> standardBoards()
{
    const Pack pack = dataPack("collapse/standard-20.txt");
    std::vector<LevelPtr> boards;
    boards.reserve(pack.size());
    for (int index = 0; index < pack.size(); ++index)
        boards.push_back(must(checkLevel(pack, index)));
    return boards;
}

Score scoreOf(const Replayed& game)
{
    if (game.error)
        failWith(*game.error);
    return game.game->counters().measured;
}

/// All that the solver does on one thread, for each position that it counts.
void benchSizes()
{
    constexpr std::int64_t work = 1'000'000;
    double usual = 0;
    for (const int side : {15, 20, 32, 64}) {
        const LevelPtr board = randomBoards(1, side).front();
        std::int64_t positions = 0;
        const Budget budget{.work = side > 32 ? work / 10 : work,
                            .onProgress = [&](std::int64_t more) { positions += more; }};
        const double nanoseconds =
            millisecondsOf([&] { std::ignore = solver().solve(board, defaultSeed, budget); }) * 1e6 /
            static_cast<double>(positions);
        usual = usual == 0 ? nanoseconds : usual;
        std::printf("| %dx%d | %.0f ns | %.2f x |\n", side, side, nanoseconds, nanoseconds / usual);
    }
}

void benchSolver(const std::vector<LevelPtr>& boards, std::chrono::seconds limit, const QString& release,
                 const QString& peer)
{
    Score ours = 0;
    Score ofRelease = 0;
    Score ofPeer = 0;
    int cleared = 0;
    for (const LevelPtr& board : boards) {
        const Answer answer = solver().solve(board, defaultSeed, {Budget::Clock::now() + limit, threads});
        const Replayed game = replay({board, Variant::plain, defaultSeed, answer.moves});
        ours += scoreOf(game);
        cleared += game.wins() ? 1 : 0;
        if (!release.isEmpty())
            ofRelease += scoreOf(solvedByRelease(release, board, limit, threads));
        if (!peer.isEmpty())
            ofPeer += scoreOf(
                importGame(board, {.moves = runRival(peer, board, limit).value(0).toStdString()}).replayed);
    }
    std::printf("| %d s | %lld | %d of %zu cleared |", static_cast<int>(limit.count()),
                static_cast<long long>(ours), cleared, boards.size());
    for (const auto& [name, total] : {std::pair("release", ofRelease), std::pair("peer", ofPeer)}) {
        if (total != 0)
            std::printf(" %.3f x the %s's %lld |", static_cast<double>(ours) / static_cast<double>(total),
                        name, static_cast<long long>(total));
    }
    std::puts("");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"random", "Random boards instead of the standard 20.", "COUNT"},
                       {"release", "The tercet-cli of another release.", "PROGRAM"},
                       {"peer", "A shell command that plays the board in {}.", "COMMAND"},
                       {"sizes", "Measure the time of a position on boards of several sizes."},
                       {"signature", "Print the work and the answers under fixed budgets of work."}});
    parser.process(application);
    if (parser.isSet("signature")) {
        std::fputs(collapseSignature().c_str(), stdout);
    } else if (parser.isSet("sizes")) {
        benchSizes();
    } else {
        const std::vector<LevelPtr> boards =
            parser.isSet("random") ? randomBoards(parser.value("random").toInt(), 15) : standardBoards();
        for (const QString& seconds : parser.positionalArguments().isEmpty() ? QStringList{"1", "10", "60"}
                                                                             : parser.positionalArguments())
            benchSolver(boards, std::chrono::seconds(seconds.toInt()), parser.value("release"),
                        parser.value("peer"));
    }
}

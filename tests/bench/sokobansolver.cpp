// Prints the Sokoban solver's tables of docs/performance.md.
//
//   bench-sokoban-solver [--seconds S] [--threads N] [--aside] [--release PROGRAM] [--peer COMMAND] [SET...]
//   bench-sokoban-solver --optimise [SET...]
//   bench-sokoban-solver --signature
//
// A SET is the name of one in the public test data, or a file. PROGRAM is the tercet-cli of another release.
// COMMAND is a shell command that solves the level in the file {}, and writes its solution, as LURD on a
// line of its own, to any file in the current folder. It is run for each level, right after Tercet.
#include "core/base/text.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "tests/bench/rivals.h"
#include "tests/bench/sokobansignature.h"
#include "tests/bench/timing.h"
#include "tests/support/samples.h"

#include <QCommandLineParser>

#include <cstdio>

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;

namespace {

/// Every fourth level of a set is kept aside: nothing is tuned or fitted on it.
constexpr int keptAsideEvery = 4;

struct Options {
    /// 0 is the usual limit of each set.
    std::chrono::seconds limit{};
    int threads = 1;
    bool isAsideOnly = false;
    QString release;
    QString peer;
};

struct Tally {
    double seconds = 0;
    QStringList unsolved;
    /// Of each level's solution, or 0.
    std::vector<Score> pushes;

    template <typename Attempt>
    void add(int number, Attempt attempt)
    {
        seconds += millisecondsOf([&] { pushes.push_back(attempt()); }) / 1000;
        if (pushes.back() == 0)
            unsolved.append(QString::number(number));
    }
};

Score pushesIn(const Replayed& game)
{
    return game.wins() ? game.game->counters().measured : 0;
}

Pack packOfSet(const QString& set)
{
    if (QFile::exists(set))
        return packOf(readFile(set).toStdString());
    return dataPack((set == "sven" || set == "sokhard" ? "sokoban/tuning/" : "sokoban/sets/") + set + ".txt");
}

Replayed solved(const LevelPtr& level, std::chrono::seconds limit, int threads)
{
    const Answer answer =
        sokoban::solver().solve(level, defaultSeed, {Budget::Clock::now() + limit, threads});
    return replay({level, Variant::plain, defaultSeed, answer.moves});
}

/// The pushes of a run of LURD lines that wins, in anything that the peer writes, or 0.
Score pushesOfPeer(const QString& command, const LevelPtr& level, std::chrono::seconds limit)
{
    std::string moves;
    for (const QByteArray& line : (runRival(command, level, limit).join("\n\n") + "\n\n").split('\n')) {
        const std::string letters = line.trimmed().toStdString();
        if (!letters.empty() && hasOnly(letters, "lurdLURD"))
            moves += letters;
        else if (const Score pushes =
                     moves.empty()
                         ? 0
                         : pushesIn(importGame(level, {.moves = std::exchange(moves, {})}).replayed))
            return pushes;
    }
    return 0;
}

void printBeside(const char* name, const Tally& theirs, const Tally& ours)
{
    if (theirs.pushes.empty())
        return;
    std::array<double, 2> pushes{};
    for (std::size_t i = 0; i < ours.pushes.size(); ++i) {
        pushes[0] += static_cast<double>(theirs.pushes[i] > 0 ? ours.pushes[i] : 0);
        pushes[1] += static_cast<double>(ours.pushes[i] > 0 ? theirs.pushes[i] : 0);
    }
    std::printf("    %s: %lld unsolved in %.1f s (%s)\n    against it: %.2f x the unsolved, %.2f x the time, "
                "%.3f x the %.0f pushes where both solved\n",
                name, static_cast<long long>(theirs.unsolved.size()), theirs.seconds,
                qPrintable(theirs.unsolved.join(' ')),
                static_cast<double>(ours.unsolved.size()) /
                    static_cast<double>(std::max<qsizetype>(1, theirs.unsolved.size())),
                ours.seconds / theirs.seconds, pushes[0] / pushes[1], pushes[1]);
}

void benchSolver(const QString& set, const Options& options)
{
    const Pack pack = packOfSet(set);
    const std::chrono::seconds limit =
        options.limit > 0s ? options.limit : (set.startsWith("microban") ? 2s : 10s);
    Tally ours;
    Tally release;
    Tally peer;
    for (int number = 1; number <= pack.size(); ++number) {
        const Result<LevelPtr> level = checkLevel(pack, number - 1);
        if (!level || (options.isAsideOnly && number % keptAsideEvery != 0))
            continue;
        ours.add(number, [&] { return pushesIn(solved(*level, limit, options.threads)); });
        if (!options.release.isEmpty())
            release.add(number, [&] {
                return pushesIn(solvedByRelease(options.release, *level, limit, options.threads));
            });
        if (!options.peer.isEmpty())
            peer.add(number, [&] { return pushesOfPeer(options.peer, *level, limit); });
    }
    std::printf("%s, %d s: %lld of %zu unsolved in %.1f s (%s)\n", qPrintable(set),
                static_cast<int>(limit.count()), static_cast<long long>(ours.unsolved.size()),
                ours.pushes.size(), ours.seconds, qPrintable(ours.unsolved.join(' ')));
    printBeside("release", release, ours);
    printBeside("peer", peer, ours);
}

void benchOptimiser(const QString& set)
{
    const Pack pack = packOfSet(set);
    for (const Metric metric : {Metric::Measure, Metric::Moves}) {
        const auto figureOf = [&](const Replayed& win) {
            return metric == Metric::Measure ? win.game->counters().measured : win.game->counters().moves;
        };
        int before = 0;
        int after = 0;
        int proved = 0;
        int levels = 0;
        for (int index = 0; index < pack.size(); ++index) {
            const Replayed first = solved(must(checkLevel(pack, index)), 10s, 1);
            if (!first.wins())
                continue;
            const LevelPtr& level = first.record.level;
            const Optimised found =
                sokoban::optimiser().optimise(level, first.record.moves, metric, {Budget::Clock::now() + 2s});
            const Replayed second = replay({level, Variant::plain, defaultSeed, found.moves});
            before += figureOf(first);
            after += figureOf(second.wins() ? second : first);
            proved += found.isOptimal ? 1 : 0;
            ++levels;
        }
        std::printf("| %s, %d levels, %s | %d | %d | %.2f x | %d proved the least |\n", qPrintable(set),
                    levels, metric == Metric::Measure ? "pushes" : "moves", before, after,
                    static_cast<double>(after) / before, proved);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"threads", "Tercet's threads.", "N", "1"},
                       {"seconds", "The limit for each level.", "S", "0"},
                       {"aside", "Only the levels that are kept aside from tuning."},
                       {"release", "The tercet-cli of another release.", "PROGRAM"},
                       {"peer", "A shell command that solves the level in {}.", "COMMAND"},
                       {"optimise", "Measure the optimiser."},
                       {"signature", "Print the work and the answers under fixed budgets of work."}});
    parser.process(application);
    if (parser.isSet("signature"))
        std::fputs(sokobanSignatureOnBundledLevels().c_str(), stdout);
    if (dataPath("README.md").isEmpty()) {
        std::puts("Skipped: the public test data is not here.");
        return 0;
    }
    if (parser.isSet("signature")) {
        std::fputs(sokobanSignatureOnPublicLevels().c_str(), stdout);
        return 0;
    }
    QStringList sets = parser.positionalArguments();
    if (sets.isEmpty())
        sets = {"microban-1", "microban-2", "xsokoban", "sasquatch-1", "sasquatch-2", "sasquatch-3"};
    for (const QString& set : std::as_const(sets)) {
        if (parser.isSet("optimise"))
            benchOptimiser(set);
        else
            benchSolver(set, {std::chrono::seconds(parser.value("seconds").toInt()),
                              std::max(1, parser.value("threads").toInt()), parser.isSet("aside"),
                              parser.value("release"), parser.value("peer")});
        std::fflush(stdout);
    }
}

// Prints the Sokoban solver's tables of docs/performance.md.
//
//   bench-sokoban-solver [--threads N] [--peer COMMAND | --optimise] [SET...]
//   bench-sokoban-solver --signature
//
// COMMAND is a shell command that solves the level in the file {}, and writes its solution, as LURD on a
// line of its own, to any file in the current folder. It is run for each level, right after Tercet.
#include "core/base/text.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "tests/bench/sokobansignature.h"
#include "tests/bench/timing.h"
#include "tests/support/samples.h"

#include <QCommandLineParser>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;

namespace {

struct Tally {
    int solved = 0;
    double seconds = 0;
    QStringList unsolved;

    template <typename Attempt>
    void add(int number, Attempt attempt)
    {
        bool won = false;
        seconds += millisecondsOf([&] { won = attempt(); }) / 1000;
        solved += won ? 1 : 0;
        if (!won)
            unsolved.append(QString::number(number));
    }
};

Replayed solved(const LevelPtr& level, std::chrono::seconds limit, int threads)
{
    const Answer answer =
        sokoban::solver().solve(level, defaultSeed, {Budget::Clock::now() + limit, threads});
    return replay({level, Variant::plain, defaultSeed, answer.moves});
}

/// Whether some run of LURD lines in the text wins.
bool holdsWin(const LevelPtr& level, const QByteArray& text)
{
    std::string moves;
    for (const QByteArray& line : (text + "\n\n").split('\n')) {
        const std::string letters = line.trimmed().toStdString();
        if (!letters.empty() && hasOnly(letters, "lurdLURD"))
            moves += letters;
        else if (!moves.empty() && importGame(level, {.moves = std::exchange(moves, {})}).replayed.wins())
            return true;
    }
    return false;
}

bool peerSolves(QString command, const LevelPtr& level, std::chrono::seconds limit)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("level.sok"),
              QByteArray::fromStdString(join(level->draft().rows, "\n") + '\n'));
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start("sh", {"-c", "exec " + command.replace("{}", "level.sok")});
    process.closeWriteChannel();
    if (!process.waitForFinished(static_cast<int>(std::chrono::milliseconds(limit).count()))) {
        process.kill();
        process.waitForFinished();
        return false;
    }
    return std::ranges::any_of(QDir(folder.path()).entryList(QDir::Files), [&](const QString& name) {
        return holdsWin(level, readFile(folder.filePath(name)));
    });
}

void benchSolver(const QString& set, int threads, const QString& peer)
{
    const Pack pack = dataPack("sokoban/sets/" + set + ".txt");
    const std::chrono::seconds limit = set.startsWith("microban") ? 2s : 10s;
    Tally ours;
    Tally theirs;
    for (int index = 0; index < pack.size(); ++index) {
        const LevelPtr level = must(checkLevel(pack, index));
        ours.add(index + 1, [&] { return solved(level, limit, threads).wins(); });
        if (!peer.isEmpty())
            theirs.add(index + 1, [&] { return peerSolves(peer, level, limit); });
    }
    std::printf("| %s, %d s | %d of %d in %.1f s | %s |", qPrintable(set), static_cast<int>(limit.count()),
                ours.solved, pack.size(), ours.seconds, qPrintable(ours.unsolved.join(' ')));
    if (!peer.isEmpty())
        std::printf(" peer: %d in %.1f s | %.2f x the peer's time |", theirs.solved, theirs.seconds,
                    ours.seconds / theirs.seconds);
    std::puts("");
}

void benchOptimiser(const QString& set)
{
    const Pack pack = dataPack("sokoban/sets/" + set + ".txt");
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
            benchSolver(set, std::max(1, parser.value("threads").toInt()), parser.value("peer"));
        std::fflush(stdout);
    }
}

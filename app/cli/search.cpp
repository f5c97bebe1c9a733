#include "app/cli/output.h"
#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace tercet::cli {
namespace {

using Clock = std::chrono::steady_clock;
using LevelWork = std::function<Exit(const LevelPtr& level, int number, Clock::time_point start)>;

/// Gives each chosen level to `work`. An unplayable one is reported, and the others go on.
template <typename Tool>
Exit forEachLevel(const Call& call, const char* command, const Tool* (*toolFor)(const Mode&),
                  const Json::Object& whenUnplayable, const LevelWork& work)
{
    const Result<Source> source = load(call, call.files.front());
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(call, read); });
    if (!indices)
        return refuse(indices.error());
    const Pack& pack = source->document.pack;
    if (toolFor(*pack.mode) == nullptr)
        return refuse(
            makeError(ErrorCode::CommandLacksMode, command, pack.mode->name()).at(placeOfFile(source->path)));

    Exit worst = Exit::Done;
    for (const int index : *indices) {
        const Clock::time_point start = Clock::now();
        const Result<LevelPtr> level = checkLevel(pack, index);
        if (level) {
            worst = std::max(worst, work(*level, index + 1, start));
            continue;
        }
        if (!call.level) {
            Json::Object object{{"level", index + 1}, {"problem", describe(level.error())}};
            object.insert(object.end(), whenUnplayable.begin(), whenUnplayable.end());
            print(call, object, "level " + std::to_string(index + 1) + ": unplayable");
        }
        worst = std::max(worst, refuse(level.error().at(placeOfFile(source->path)),
                                       call.level ? Exit::Unusable : Exit::No));
    }
    return worst;
}

Exit solveLevel(const Call& call, const LevelPtr& level, int number, Clock::time_point start)
{
    const Seed seed = call.seed.value_or(level->fixedSeed().value_or(defaultSeed));
    const Budget budget{start + std::chrono::duration_cast<Clock::duration>(call.time), call.threads,
                        call.memoryBytes};
    const Answer answer = solverFor(level->mode())->solve(level, seed, budget);
    const Replayed replayed = replay({level, Variant::Plain, seed, answer.moves});
    const bool solved = replayed.wins();
    // A proof for one seed says nothing of a level that is dealt anew each time.
    const bool proved = answer.verdict == Answer::Verdict::Unsolvable && (call.seed || level->fixedSeed());
    const char* const unsolved = proved ? "unsolvable" : "gave-up";
    const double seconds =
        std::round(std::chrono::duration<double, std::milli>(Clock::now() - start).count()) / 1000;

    Json::Object object{{"level", number},
                        {"result", solved ? "solved" : unsolved},
                        {"solution", replayed.record.moveText()},
                        {"seconds", seconds}};
    addCounters(object, replayed.game->counters());
    if (level->mode().usesSeed())
        object.emplace_back("seed", std::int64_t{static_cast<std::uint32_t>(seed)});
    print(call, object,
          "level " + std::to_string(number) + ": " +
              (solved ? "solved with " + countersText(replayed.game->counters()) + "\n  " +
                            replayed.record.moveText()
                      : unsolved));
    if (solved && !call.out.isEmpty()) {
        const QString path = QDir(call.out).filePath(QString("level-%1.way").arg(number, 3, 10, QChar('0')));
        if (const Result<void> saved = makeFolderFor(path).and_then(
                [&] { return writeBytes(path, writeWay(replayed.record, {"Tercet's solver"})); });
            !saved)
            return refuse(saved.error());
    }
    return solved ? Exit::Done : Exit::No;
}

} // namespace

Exit solve(const Call& call)
{
    return forEachLevel(call, "solve", solverFor,
                        {{"result", "gave-up"}, {"solution", ""}, {"seconds", 0}, {"moves", 0}},
                        [&](const LevelPtr& level, int number, Clock::time_point start) {
                            return solveLevel(call, level, number, start);
                        });
}

Exit rate(const Call& call)
{
    return forEachLevel(call, "rate", raterFor, {{"difficulty", Json()}},
                        [&](const LevelPtr& level, int number, Clock::time_point /*start*/) {
                            const Rating rating =
                                raterFor(level->mode())->rate(level, call.games, call.threads);
                            Json::Object object{{"level", number}, {"difficulty", rating.difficulty}};
                            object.insert(object.end(), rating.details.begin(), rating.details.end());
                            print(call, object,
                                  "level " + std::to_string(number) + ": difficulty " +
                                      std::to_string(rating.difficulty) + detailsText(rating.details));
                            return Exit::Done;
                        });
}

} // namespace tercet::cli

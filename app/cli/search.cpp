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

using Clock = Budget::Clock;

/// One level of the file, and when the work on it began.
struct LevelTask {
    LevelPtr level;
    const Draft& draft;
    Place place;
    Clock::time_point start;
};

/// Gives each chosen level to `work`. An unplayable one is reported, and the others go on.
Exit forEachLevel(const Arguments& arguments, const Result<Source>& source,
                  const Json::Object& whenUnplayable, const std::function<Exit(const LevelTask&)>& work)
{
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());
    const Pack& pack = source->document.pack;

    Exit worst = Exit::Done;
    for (const int index : *indices) {
        const Clock::time_point start = Clock::now();
        const Result<LevelPtr> level = checkLevel(pack, index);
        if (level) {
            worst = std::max(
                worst,
                work({*level, pack.levels[index], {placeOfFile(source->path).file, index + 1}, start}));
            continue;
        }
        if (!arguments.level) {
            Json::Object object{{"level", index + 1}, {"problem", describe(level.error())}};
            object.insert(object.end(), whenUnplayable.begin(), whenUnplayable.end());
            print(arguments, object, "level " + std::to_string(index + 1) + ": unplayable");
        }
        worst = std::max(worst, refuse(level.error().at(placeOfFile(source->path)),
                                       arguments.level ? Exit::Unusable : Exit::No));
    }
    return worst;
}

/// Reads the file, and refuses it if its mode lacks the search that `command` needs.
template <typename Search>
Result<Source> loadFor(const Arguments& arguments, std::string_view command, const Search* Solvers::* search)
{
    Result<Source> source = load(arguments, arguments.files.front());
    if (source && solversFor(*source->document.pack.mode).*search == nullptr)
        return fail(makeError(ErrorCode::CommandLacksMode, command, source->document.pack.mode->name()),
                    placeOfFile(source->path));
    return source;
}

Json::Object nothingFound()
{
    return {{"result", "gave-up"}, {"solution", ""}, {"seconds", 0}, {"moves", 0}};
}

Budget budgetFor(const Arguments& arguments, const LevelTask& task)
{
    return {task.start + std::chrono::duration_cast<Clock::duration>(arguments.time), arguments.threads,
            arguments.memoryBytes};
}

/// Replays the answer, prints it and saves a win.
Exit report(const Arguments& arguments, const LevelTask& task, Seed seed, Answer answer,
            const Json::Object& more = {})
{
    const bool hasGame = !answer.moves.empty();
    const Replayed replayed = replay({task.level, Variant::plain, seed, std::move(answer.moves)});
    const bool solved = replayed.wins();
    // A proof for one seed says nothing of a level that is dealt anew each time.
    const bool proved =
        answer.verdict == Answer::Verdict::Unsolvable && (arguments.seed || task.level->fixedSeed());
    const char* const unsolved = proved ? "unsolvable" : "gave-up";
    const double seconds =
        std::round(std::chrono::duration<double, std::milli>(Clock::now() - task.start).count()) / 1000;

    const Measure& measure = task.level->mode().measure();
    const int number = task.place.level;
    Json::Object object{{"level", number},
                        {"result", solved ? "solved" : unsolved},
                        {"solution", replayed.record.moveText()},
                        {"seconds", seconds}};
    addCounters(object, replayed.game->counters(), measure);
    addSecondaryCounts(object, replayed.record);
    if (task.level->mode().usesSeed(Variant::plain))
        object.emplace_back("seed", std::int64_t{static_cast<std::uint32_t>(seed)});
    object.insert(object.end(), more.begin(), more.end());
    const std::string game = countersText(replayed.game->counters(), measure) + "\n  " +
                             replayed.record.moveText() + detailsText(more);
    const std::string failure = unsolved + (hasGame ? "; the best game has " + game : std::string());
    print(arguments, object,
          "level " + std::to_string(number) + ": " + (solved ? "solved with " + game : failure));
    if (solved && !arguments.out.isEmpty()) {
        const QString path =
            QDir(arguments.out).filePath(QString("level-%1.way").arg(number, 3, 10, QChar('0')));
        if (const Result<void> saved = makeFolderFor(path).and_then(
                [&] { return writeBytes(path, writeWay(replayed.record, {"Tercet's solver"})); });
            !saved)
            return refuse(saved.error());
    }
    return solved ? Exit::Done : Exit::No;
}

/// Adds the level's stored wins to `wins`, and keeps the best first unless one was there already. Once there
/// is a win, it looks no longer than the budget allows.
Result<void> addStoredWins(std::vector<Moves>& wins, const Arguments& arguments, const LevelTask& task,
                           const Budget& budget)
{
    const std::size_t bestPlace = wins.size();
    Counters bestCounters;
    std::int64_t moves = 0;
    PackChecker checker = checkerFor(arguments);
    for (const StoredGame& stored : task.draft.games) {
        if (!wins.empty() && budget.isSpent())
            break;
        const ImportedGame* const game = checker.game(task.level, stored);
        if (game == nullptr && wins.empty())
            return fail(checker.refusal(), task.place);
        if (game == nullptr || !game->replayed.wins() || checker.wasRepeat())
            continue;
        const std::optional<Replayed> turned = stored.variant == Variant::plain
                                                   ? std::nullopt
                                                   : std::optional(replay(asScored(game->replayed.record)));
        const Replayed& win = turned ? *turned : game->replayed;
        const Counters counters = win.game->counters();
        wins.push_back(win.record.moves);
        if (wins.size() == bestPlace + 1 ||
            ranksAbove(counters, bestCounters, task.level->mode().measure(), arguments.metric)) {
            std::swap(wins[bestPlace], wins.back());
            bestCounters = counters;
        }
        if (moves += counters.moves; moves > OptimiserTask::ampleMoves && wins.size() > bestPlace + 1) {
            moves -= std::ssize(wins.back());
            wins.pop_back();
        }
    }
    return {};
}

Exit optimizeLevel(const Arguments& arguments, const LevelTask& task)
{
    const Solvers& solvers = solversFor(task.level->mode());
    const Budget budget = budgetFor(arguments, task);
    OptimiserTask known{.level = task.level, .metric = arguments.metric};
    if (arguments.moves) {
        const ImportedGame given = importGame(task.level, {.moves = *arguments.moves});
        if (given.warning)
            warn(given.warning->at(task.place));
        if (!given.replayed.wins()) {
            const Error error = given.replayed.error.value_or(makeError(ErrorCode::NotAWin));
            return refuse(error.at(task.place), isUnreadable(error) ? Exit::Unusable : Exit::No);
        }
        known.wins.push_back(given.replayed.record.moves);
    }
    if (const Result<void> added = addStoredWins(known.wins, arguments, task, budget); !added)
        return refuse(added.error());
    if (known.wins.empty()) {
        Answer answer =
            solvers.solver != nullptr ? solvers.solver->solve(task.level, defaultSeed, budget) : Answer{};
        Replayed solved = replay({task.level, Variant::plain, defaultSeed, answer.moves});
        if (!solved.wins())
            return report(arguments, task, defaultSeed, std::move(answer));
        known.wins.push_back(std::move(solved.record.moves));
    }

    const Counters before =
        replay({task.level, Variant::plain, defaultSeed, known.wins.front()}).game->counters();
    Optimised after = solvers.optimiser->improve(known, budget);
    known.wins.clear();
    return report(arguments, task, defaultSeed, {Answer::Verdict::Solved, std::move(after.moves)},
                  {{"optimal", after.isOptimal},
                   {"movesBefore", before.moves},
                   {std::string(task.level->mode().measure().key) + "Before", before.measured}});
}

} // namespace

Exit solve(const Arguments& arguments)
{
    return forEachLevel(
        arguments, loadFor(arguments, "solve", &Solvers::solver), nothingFound(), [&](const LevelTask& task) {
            const Seed seed = arguments.seed.value_or(task.level->fixedSeed().value_or(defaultSeed));
            return report(
                arguments, task, seed,
                solversFor(task.level->mode()).solver->solve(task.level, seed, budgetFor(arguments, task)));
        });
}

Exit optimize(const Arguments& arguments)
{
    return forEachLevel(arguments, loadFor(arguments, "optimize", &Solvers::optimiser), nothingFound(),
                        [&](const LevelTask& task) { return optimizeLevel(arguments, task); });
}

Exit rate(const Arguments& arguments)
{
    return forEachLevel(arguments, loadFor(arguments, "rate", &Solvers::rater), {{"difficulty", Json()}},
                        [&](const LevelTask& task) {
                            const Rating rating =
                                solversFor(task.level->mode())
                                    .rater->rate(task.level, arguments.games, {.threads = arguments.threads});
                            Json::Object object{{"level", task.place.level},
                                                {"difficulty", rating.difficulty}};
                            object.insert(object.end(), rating.details.begin(), rating.details.end());
                            print(arguments, object,
                                  "level " + std::to_string(task.place.level) + ": difficulty " +
                                      std::to_string(rating.difficulty) + detailsText(rating.details));
                            return Exit::Done;
                        });
}

} // namespace tercet::cli

#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/game.h"
#include "core/sokoban/optimiser/freeboxes.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "tests/support/samples.h"

#include <deque>
#include <set>

namespace sokobanoptimisertest {

using namespace tercet;
using namespace tercet::test;
using sokoban::optimiser;
using Ending = Optimised::Ending;

namespace {

constexpr const char* yard = "#######\n#  .  #\n# $#$ #\n#@    #\n#   . #\n#######\n";
constexpr const char* solvedYard = "######\n#    #\n# ** #\n#@   #\n#    #\n######\n";

QString countsOf(const char* level, const char* moves, Variant variant = Variant::plain)
{
    const Replayed game = played(levelOf(level), moves, variant);
    QStringList counts;
    for (const int count : optimiser().secondaryCounts(game.record.moves, variant))
        counts.append(QString::number(count));
    return game.error ? "illegal" : counts.join('/');
}

Replayed after(const LevelPtr& level, std::span<const Move> moves)
{
    return replay({level, Variant::plain, defaultSeed, {moves.begin(), moves.end()}});
}

Counters countersOfWin(const LevelPtr& level, const Moves& moves)
{
    const Replayed game = after(level, moves);
    if (!game.wins())
        throw std::runtime_error("not a win: " + game.record.moveText());
    return game.game->counters();
}

/// The solution of a level of XSokoban by Festival, by its place in that file.
Record festivalWin(int index)
{
    static const Pack pack = dataPack("sokoban/solutions/xsokoban-festival.sok");
    return importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0)).replayed.record;
}

/// Random steps, and then the solver's way on. Empty if there is none.
Moves wanderingWin(const LevelPtr& level, Random& random)
{
    const std::unique_ptr<Game> game = level->start(defaultSeed, Variant::plain);
    Moves moves;
    for (int tries = 0; tries < 40 && game->status() == Status::Playing; ++tries) {
        if (const Result<Move> move = game->play(sokoban::walkMove(allDirections[random.below(4)])))
            moves.push_back(*move);
    }
    if (game->status() == Status::Playing) {
        const LevelPtr rest = must(level->mode().check({.rows = game->board()}, 1));
        std::ranges::copy(sokoban::solver().solve(rest, defaultSeed, {.work = 100'000}).moves,
                          std::back_inserter(moves));
    }
    const Replayed replayed = after(level, moves);
    return replayed.wins() ? replayed.record.moves : Moves{};
}

/// The fewest single steps from one game to the board of another, or to a win if that is won. A breadth-first
/// search by the rules alone.
int fewestSteps(const Game& from, const Game& to)
{
    std::deque<std::unique_ptr<Game>> open;
    open.push_back(from.clone());
    for (std::set<Rows> seen{from.board()};; open.pop_front()) {
        const Game& game = *open.front();
        if (game.status() == to.status() && (to.status() == Status::Won || game.board() == to.board()))
            return game.counters().moves - from.counters().moves;
        for (const Direction direction : allDirections) {
            std::unique_ptr<Game> next = game.clone();
            if (next->play(sokoban::walkMove(direction)) &&
                (next->status() == Status::Won || seen.insert(next->board()).second))
                open.push_back(std::move(next));
        }
    }
}

} // namespace

class SokobanOptimiserTest : public QObject {
    Q_OBJECT

private slots:
    /// Box lines, box changes, pushing sessions and player lines.
    void secondaryMetricsAreCountedAsYascDoes()
    {
        constexpr const char* room = "########\n#      #\n#@$  . #\n#      #\n########\n";
        QCOMPARE(countsOf(room, ""), "0/0/0/0");
        QCOMPARE(countsOf(room, "urr"), "0/0/0/2");
        QCOMPARE(countsOf(room, "RRR"), "1/1/1/1");
        QCOMPARE(countsOf(room, "RRurrdLulldRR"), "3/1/3/9");
        // Stepping back in the middle of a line ends the session, but not the line.
        QCOMPARE(countsOf(room, "RlrRR"), "1/1/2/3");
        // A turn from one box straight to another is a change within a session.
        QCOMPARE(countsOf("#####\n#@$.#\n# $ #\n# . #\n#####\n", "RD"), "2/2/1/2");
        // Going back to a box is a change too.
        QCOMPARE(countsOf("######\n#@$ .#\n# $. #\n######\n", "RldRuR"), "3/3/3/6");
        QCOMPARE(countsOf(room, "[rrr]LlrLL", sokoban::reversePlay), "1/1/2/3");
    }

    /// The sums are those of a separate program that counts by JSoko's rules.
    void thePublicSolutionsHaveTheirHeadingsAndTheKnownSums()
    {
        NEED_DATA();
        for (const auto& [file, expected] :
             {std::pair{"microban-1-yass.sok", std::vector{2848, 1512, 2736, 11163}},
              {"xsokoban-festival.sok", {9320, 2308, 9234, 40230}}}) {
            const Pack pack = dataPack(QString("sokoban/solutions/") + file);
            std::vector<int> sums(4);
            for (int index = 0; index < pack.size(); ++index) {
                const StoredGame& stored = pack.levels[index].games.at(0);
                const Replayed win = importGame(must(checkLevel(pack, index)), stored).replayed;
                const Counters counters = win.game->counters();
                QCOMPARE(stored.title, "Solution " + std::to_string(counters.moves) + '/' +
                                           std::to_string(counters.measured));
                std::ranges::transform(sums, optimiser().secondaryCounts(win.record.moves, Variant::plain),
                                       sums.begin(), std::plus());
            }
            QCOMPARE(sums, expected);
        }
    }

    void aRangeBecomesTheShortestAndLeavesTheRestAlone()
    {
        Random random(defaultSeed);
        int shortened = 0;
        for (int tried = 0; tried < 60;) {
            const LevelPtr level = levelOf(tried % 3 == 0 ? solvedYard : yard);
            const Moves win = wanderingWin(level, random);
            if (win.empty())
                continue;
            ++tried;
            const int size = static_cast<int>(win.size());
            const int first = random.below(size);
            const int end = std::min(size, first + 1 + random.below(size));
            const Optimised found =
                optimiser().improve({level, {win}, Metric::Moves, OptimiserTask::Range{first, end}}, {});
            QCOMPARE(found.ending, Ending::Proved);

            const int fewest = fewestSteps(*after(level, std::span(win).first(first)).game,
                                           *after(level, std::span(win).first(end)).game);
            const int moves = countersOfWin(level, found.moves).moves;
            QVERIFY(std::equal(win.begin(), win.begin() + first, found.moves.begin()));
            // Otherwise the level has been won on the way.
            if (moves >= first + fewest + size - end) {
                QCOMPARE(moves, first + fewest + size - end);
                QVERIFY(std::equal(win.rbegin(), win.rbegin() + (size - end), found.moves.rbegin()));
                shortened += moves < size ? 1 : 0;
            }
        }
        QCOMPARE_GT(shortened, 30);
    }

    void withAllBoxesFreeReplanningFindsTheOptimum()
    {
        using namespace sokoban;
        const LevelPtr level = levelOf(yard);
        const Layout& layout = dynamic_cast<const sokoban::Level&>(*level).layout();
        const BoardGraph graph(layout.floor);
        const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals));
        const OptimiserProblem problem{goals, graph.positionOf(layout.start), Metric::Moves};
        const Budget unlimited;
        Meter meter(unlimited);
        Random random(defaultSeed);
        for (int tried = 0; tried < 10;) {
            const Moves win = wanderingWin(level, random);
            if (win.empty())
                continue;
            ++tried;
            const auto replanned = [&](const std::vector<int>& boxes) {
                const std::optional<Pushes> pushes = replanBoxes(problem, pushesOf(graph, problem.start, win),
                                                                 boxes, {static_cast<int>(win.size()) + 1, 0},
                                                                 {.bytes = unlimited.memoryBytes}, meter);
                return countersOfWin(level, movesOf(problem, pushes.value()).value()).moves;
            };
            QCOMPARE(replanned({0, 1}), fewestSteps(*after(level, {}).game, *after(level, win).game));
            QCOMPARE_LE(replanned({tried % 2}), static_cast<int>(win.size()));
        }
    }

    void eachReportIsABetterWinAndMoreWorkPays()
    {
        NEED_DATA();
        const Record given = festivalWin(1);
        for (const Metric metric : {Metric::Measure, Metric::Moves}) {
            std::vector<Counters> reported{countersOfWin(given.level, given.moves)};
            OptimiserTask task{given.level, {given.moves}, metric};
            const Counters early =
                countersOfWin(given.level, optimiser().improve(task, {.work = 10'000}).moves);
            task.onImproved = [&](const Optimised& found) {
                reported.push_back(countersOfWin(given.level, found.moves));
            };
            const Optimised late = optimiser().improve(task, {.work = 150'000});
            const auto isBetter = [&](const Counters& a, const Counters& b) {
                return ranksAbove(a, b, given.level->mode().measure(), metric);
            };
            QCOMPARE(late.ending, Ending::Stopped);
            QVERIFY(reported.back() == countersOfWin(given.level, late.moves));
            QVERIFY(isBetter(reported.back(), early));
            for (std::size_t i = 1; i < reported.size(); ++i)
                QVERIFY(isBetter(reported[i], reported[i - 1]));
        }
    }

    void theGoodHalvesOfTwoSolutionsAreJoined()
    {
        NEED_DATA();
        const Record given = festivalWin(3);
        const int size = static_cast<int>(given.moves.size());
        const auto improved = [&](std::vector<Moves> wins, std::optional<OptimiserTask::Range> range,
                                  int work) {
            return optimiser()
                .improve({given.level, std::move(wins), Metric::Moves, range}, {.work = work})
                .moves;
        };
        const Moves front = improved({given.moves}, {{0, size / 2}}, 60'000);
        const Moves back = improved({given.moves}, {{size / 2, size}}, 60'000);
        const auto joined = front.size() + back.size() - given.moves.size();
        constexpr int littleWork = 5000;
        QCOMPARE_LE(improved({given.moves, front, back}, {}, littleWork).size(), joined);
        QCOMPARE_GT(improved({front}, {}, littleWork).size(), joined);
        QCOMPARE_GT(improved({back}, {}, littleWork).size(), joined);
        // A range borrows from the others too.
        QCOMPARE_LE(improved({given.moves, back}, {{size / 2, size}}, littleWork).size(), back.size());
    }

    void theAnswerNamesTheWinThatItCameFrom()
    {
        const LevelPtr level = levelOf("########\n#      #\n#@$  . #\n#      #\n########\n");
        const auto moves = [&](const char* text) { return played(level, text).record.moves; };
        const Optimised found = optimiser().improve({level, {moves("RRurrdLulldRR"), moves("udRRR")}}, {});
        QCOMPARE(found.moves, moves("RRR"));
        QCOMPARE(found.source, 1);
        QVERIFY(found.isOptimal && found.ending == Ending::Proved);
    }

    void withLittleMemoryItEndsByItself()
    {
        NEED_DATA();
        const Record given = festivalWin(0);
        const Optimised found =
            optimiser().optimise(given.level, given.moves, Metric::Moves, {.memoryBytes = 150'000});
        QVERIFY(found.ending == Ending::Exhausted && !found.isOptimal);
        QCOMPARE_LE(countersOfWin(given.level, found.moves).moves, 256);
    }
};

TERCET_TEST(SokobanOptimiserTest)

} // namespace sokobanoptimisertest

#include "sokobanoptimisertest.moc"

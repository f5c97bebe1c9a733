#include "core/base/text.h"
#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/rating.h"
#include "core/sokoban/route.h"
#include "core/sokoban/solver/portfolio.h"
#include "core/sokoban/solver/solver.h"
#include "tests/support/samples.h"

#include <numeric>
#include <set>

namespace sokobansolvertest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::sokoban;
using Verdict = Answer::Verdict;

namespace {

const Budget ample{.work = 3'000'000};

const Layout& layoutOf(const LevelPtr& level)
{
    return dynamic_cast<const sokoban::Level&>(*level).layout();
}

LevelPtr levelFrom(const Rows& rows)
{
    return must(mode().check({.rows = rows}, 1));
}

Replayed replayOf(const LevelPtr& level, const Moves& moves)
{
    return replay({level, Variant::plain, defaultSeed, moves});
}

/// A room without outer walls. Some start solved, and most cannot be solved.
Result<LevelPtr> randomRoom(Random& random)
{
    const Size size{4 + random.below(2), 4 + random.below(2)};
    Rows rows = rowsOf(size, [&](Cell) { return random.below(7) == 0 ? '#' : ' '; });
    const auto anywhere = [&](int margin) -> char& {
        return rows[margin + random.below(size.height - (2 * margin))]
                   [margin + random.below(size.width - (2 * margin))];
    };
    for (int boxes = 1 + random.below(3); boxes > 0; --boxes) {
        anywhere(1) = '$';
        char& goal = anywhere(0);
        goal = goal == '$' ? '*' : '.';
    }
    char& keeper = anywhere(0);
    keeper = keeper == '.' ? '+' : '@';
    return mode().check({.rows = rows}, 1);
}

/// The least figures of a win, the metric's first, by Dijkstra's search over single steps with no pruning.
std::optional<std::pair<int, int>> minimumByExhaustion(const Layout& layout, Metric metric)
{
    const auto bitOf = [&](Cell cell) { return 1U << ((cell.y * layout.size().width) + cell.x); };
    unsigned boxes = 0;
    unsigned goals = 0;
    for (const Cell cell : layout.size()) {
        boxes |= layout.start.boxes[cell] ? bitOf(cell) : 0;
        goals |= layout.goals[cell] ? bitOf(cell) : 0;
    }
    std::set<std::tuple<int, int, bool, unsigned, int, int>> open{
        {0, 0, false, boxes, layout.start.keeper.x, layout.start.keeper.y}};
    for (std::set<std::pair<unsigned, unsigned>> closed; !open.empty();) {
        const auto [first, second, won, now, x, y] = open.extract(open.begin()).value();
        if (won)
            return std::pair(first, second);
        if (!closed.emplace(now, bitOf({x, y})).second)
            continue;
        for (const Direction direction : allDirections) {
            const Cell to = Cell{x, y} + direction;
            const bool pushes = layout.isFloor(to) && (now & bitOf(to)) != 0;
            if (!layout.isFloor(to) ||
                (pushes && (!layout.isFloor(to + direction) || (now & bitOf(to + direction)) != 0)))
                continue;
            const unsigned after = pushes ? now ^ bitOf(to) ^ bitOf(to + direction) : now;
            open.emplace(first + (metric == Metric::Moves || pushes),
                         second + (metric == Metric::Measure || pushes), pushes && after == goals, after,
                         to.x, to.y);
        }
    }
    return std::nullopt;
}

/// Whether a deadlock test calls a position of the solution lost, forward or backward.
bool looksLostAlong(const Record& win)
{
    const Layout& layout = layoutOf(win.level);
    const BoardGraph graph(layout.floor);
    const GraphPosition start = graph.positionOf(layout.start);
    const Targets forward(graph, SearchDirection::Forward, graph.squaresOf(layout.goals));
    const Targets backward(graph, SearchDirection::Backward, start.boxes);
    const Budget unlimited;
    Meter meter(unlimited);
    DeadlockDetector ahead(forward, meter);
    DeadlockDetector behind(backward, meter);
    SearchState state(graph);
    state.load(start.boxes);
    for (const Push push : pushesOf(graph, start, win.moves)) {
        const SquareId to = destinationOf(graph, SearchDirection::Forward, push);
        state.move(push.from, to);
        state.placeKeeper(push.from);
        for (DeadlockDetector* const deadlocks : {&ahead, &behind}) {
            if (deadlocks->freezes(state, to) || deadlocks->isDeadlock(state, to))
                return true;
        }
    }
    return false;
}

} // namespace

class SokobanSolverTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAndOptimaAgreeWithExhaustiveSearch()
    {
        Random random(defaultSeed);
        std::array<int, 2> counts{};
        while (counts[1] < 120) {
            const Result<LevelPtr> level = randomRoom(random);
            if (!level)
                continue;
            const Layout& layout = layoutOf(*level);
            const std::string board = join((*level)->draft().rows, "|");
            const bool solvable = minimumByExhaustion(layout, Metric::Measure).has_value();
            ++counts[solvable ? 1 : 0];
            const Verdict expected = solvable ? Verdict::Solved : Verdict::Unsolvable;
            const Answer answer = solver().solve(*level, defaultSeed, ample);
            QVERIFY2(answer.verdict == expected && replayOf(*level, answer.moves).wins() == solvable,
                     board.c_str());
            // A second thread has other searches, and its answer is not shortened.
            const BoardGraph graph(layout.floor);
            const Squares goals = graph.squaresOf(layout.goals);
            const PortfolioResult second =
                runPortfolio(graph, graph.positionOf(layout.start), goals, ample, 1);
            QVERIFY2(second.verdict == expected, board.c_str());
            if (!solvable)
                continue;
            const Moves wandering =
                movesOf(graph, graph.positionOf(layout.start), goals, second.pushes).value();
            for (const Metric metric : {Metric::Measure, Metric::Moves}) {
                const Optimised best = optimiser().optimise(*level, wandering, metric, ample);
                const Replayed win = replayOf(*level, best.moves);
                const auto figures =
                    std::pair(static_cast<int>(win.game->counters().measured), win.game->counters().moves);
                QVERIFY2(win.wins() && best.isOptimal, board.c_str());
                QVERIFY2(minimumByExhaustion(layout, metric) ==
                             (metric == Metric::Measure ? figures : std::pair(figures.second, figures.first)),
                         board.c_str());
            }
        }
        QVERIFY(counts[0] > 100);
    }

    void noDeadlockTestFiresAlongAKnownSolution()
    {
        NEED_DATA();
        int checked = 0;
        for (const QString folder : {"sokoban/solutions", "sokoban/forms"}) {
            for (const QString& name : QDir(dataPath(folder)).entryList(QDir::Files)) {
                const Pack pack = dataPack(folder + '/' + name);
                for (int index = 0; index < pack.size(); ++index) {
                    for (const StoredGame& stored : pack.levels[index].games) {
                        const Replayed game = importGame(must(checkLevel(pack, index)), stored).replayed;
                        if (!game.wins())
                            continue;
                        QVERIFY2(!looksLostAlong(asScored(game.record)),
                                 qPrintable(name + ' ' + QString::number(index + 1)));
                        ++checked;
                    }
                }
            }
        }
        QVERIFY(checked >= 240);
    }

    void theDetectorSeesASealedCorral()
    {
        const auto isDeadlock = [](const Rows& rows) {
            const LevelPtr level = levelFrom(rows);
            const BoardGraph graph(layoutOf(level).floor);
            const Targets targets(graph, SearchDirection::Forward, graph.squaresOf(layoutOf(level).goals));
            Meter meter(ample);
            DeadlockDetector deadlocks(targets, meter);
            SearchState state(graph);
            state.load(graph.squaresOf(layoutOf(level).start.boxes));
            state.placeKeeper(graph.squareAt(layoutOf(level).start.keeper));
            return deadlocks.isDeadlock(state, state.boxes().front());
        };
        QVERIFY(isDeadlock(
            {"#######", "# $   #", "#$  @ #", "#     #", "#. . .#", "# $   #", "#     #", "#######"}));
        QVERIFY(!isDeadlock({"########", "#   #  #", "# $ $ .#", "# @ # .#", "########"}));
    }

    void theAssignmentIsTheCheapest()
    {
        const LevelPtr level =
            levelFrom({"         ", " $ #  .  ", " . $ $ # ", "  $ .#$  ", " .  @  . ", "         "});
        const BoardGraph graph(layoutOf(level).floor);
        const Targets targets(graph, SearchDirection::Forward, graph.squaresOf(layoutOf(level).goals));
        Assignment assignment(targets);
        Random random(defaultSeed);
        Squares squares(graph.size());
        std::iota(squares.begin(), squares.end(), 0);
        std::erase_if(squares, [&](SquareId square) { return !targets.isLive(square); });
        const auto cheapest = [&](const Squares& boxes) {
            std::array order{0, 1, 2, 3, 4};
            int least = std::numeric_limits<int>::max();
            do {
                int sum = 0;
                for (std::size_t i = 0; i < order.size(); ++i)
                    sum += targets.distances(boxes[i])[order[i]];
                least = std::min(least, sum);
            } while (std::ranges::next_permutation(order).found);
            return least;
        };
        for (int round = 0; round < 200; ++round) {
            random.shuffle(squares);
            Squares boxes(squares.begin(), squares.begin() + 5);
            QCOMPARE(assignment.solve(boxes), cheapest(boxes));
            const int bound = assignment.boundAfter(boxes[0], squares[5]);
            boxes[0] = squares[5];
            QVERIFY(bound <= cheapest(boxes));
        }
    }

    void publicLevelsFallWithinTheirWork()
    {
        NEED_DATA();
        const Pack microban = dataPack("sokoban/sets/microban-1.txt");
        const Pack xsokoban = dataPack("sokoban/sets/xsokoban.txt");
        std::vector<LevelPtr> levels;
        levels.reserve(microban.size());
        for (int index = 0; index < microban.size(); ++index)
            levels.push_back(must(checkLevel(microban, index)));
        for (int index = 0; index < 9; ++index)
            levels.push_back(must(checkLevel(xsokoban, index)));
        for (const LevelPtr& level : levels)
            QVERIFY2(replayOf(level, solver().solve(level, defaultSeed, ample).moves).wins(),
                     level->draft().about.title.c_str());
    }

    /// However strong the solver gets, it must look at a position for each box of this level, and remember
    /// the way.
    void aLackOfTimeMemoryOrPatienceIsGivingUp()
    {
        Rows rows(200, ".$ $.");
        rows[0][2] = '@';
        const LevelPtr level = levelFrom(rows);
        const auto verdict = [&](const Budget& budget) {
            return solver().solve(level, defaultSeed, budget).verdict;
        };
        QCOMPARE(verdict(ample), Verdict::Solved);
        QCOMPARE(verdict({.deadline = Budget::Clock::now()}), Verdict::GaveUp);
        QCOMPARE(verdict({.memoryBytes = 100}), Verdict::GaveUp);
        for (std::int64_t work = 1; work < layoutOf(level).boxCount; work += 1 + (work / 2))
            QCOMPARE(verdict({.work = work}), Verdict::GaveUp);

        std::atomic<std::int64_t> positions = 0;
        QCOMPARE(verdict({.threads = 2,
                          .isCancelled = [&] { return positions > 0; },
                          .onProgress = [&](std::int64_t more) { positions += more; }}),
                 Verdict::GaveUp);
    }

    /// A search that is cut short has left moves out, and must not take that for a proof. The level is one
    /// that keeps all kinds of search busy, but the test also holds for a solver that finds it easy.
    void aSearchThatIsCutShortStopsSoonAndProvesNothing()
    {
        NEED_DATA();
        const LevelPtr level = must(checkLevel(dataPack("sokoban/sets/xsokoban.txt"), 28));
        const BoardGraph graph(layoutOf(level).floor);
        const std::int64_t needed = runPortfolio(graph, graph.positionOf(layoutOf(level).start),
                                                 graph.squaresOf(layoutOf(level).goals), {.work = 60'000}, 0)
                                        .work;
        for (std::int64_t work = 1; work < needed / 2; work += 1 + (work / 2))
            QCOMPARE(solver().solve(level, defaultSeed, {.work = work}).verdict, Verdict::GaveUp);

        const Answer cramped = solver().solve(level, defaultSeed, {.memoryBytes = 1 << 20});
        QVERIFY(cramped.verdict == Verdict::GaveUp || replayOf(level, cramped.moves).wins());

        std::atomic<std::int64_t> positions = 0;
        const Answer cancelled =
            solver().solve(level, defaultSeed,
                           {.threads = 2,
                            .isCancelled = [&] { return positions > 50'000; },
                            .onProgress = [&](std::int64_t more) { positions += more; }});
        QVERIFY(cancelled.verdict == Verdict::GaveUp ? positions > 50'000
                                                     : replayOf(level, cancelled.moves).wins());
        QVERIFY(positions < 55'000);
    }

    void theLargestBoardAndAStartThatIsSolved()
    {
        Rows field(256, std::string(256, ' '));
        field[0][0] = '@';
        field[5][5] = field[250][9] = '$';
        field[200][230] = field[255][255] = '.';
        for (const Rows& rows : {field, Rows{"     #$#", " @*  ###", "     #.#"}}) {
            const LevelPtr level = levelFrom(rows);
            const Answer answer = solver().solve(level, defaultSeed, ample);
            QVERIFY(replayOf(level, answer.moves).wins());
            QVERIFY(
                replayOf(level, optimiser().optimise(level, answer.moves, Metric::Moves, {.work = 300}).moves)
                    .wins());
        }
        QCOMPARE(solver().solve(levelFrom({"#@* #"}), defaultSeed, ample).verdict, Verdict::Unsolvable);
    }

    void theOptimiserNeverMakesASolutionWorse()
    {
        NEED_DATA();
        const Pack pack = dataPack("sokoban/solutions/xsokoban-festival.sok");
        int shortened = 0;
        for (int index = 1; index < 12; ++index) {
            const Replayed given =
                importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0)).replayed;
            const Budget budget{.work = index % 2 == 0 ? 30'000 : 10};
            const Replayed after = replayOf(
                given.record.level,
                optimiser().optimise(given.record.level, given.record.moves, Metric::Moves, budget).moves);
            QVERIFY(after.wins() && after.game->counters().moves <= given.game->counters().moves);
            shortened += after.game->counters().moves < given.game->counters().moves ? 1 : 0;
        }
        QVERIFY(shortened >= 4);
    }

    void bundledParsAreTheFewestPushes()
    {
        for (const Pack& pack : bundledPacks()) {
            for (int index = 0; pack.mode == &mode() && index < 80; index += 3) {
                const LevelPtr level = must(checkLevel(pack, index));
                const Optimised best = optimiser().optimise(
                    level, solver().solve(level, defaultSeed, ample).moves, Metric::Measure, ample);
                QVERIFY(best.isOptimal);
                QCOMPARE(replayOf(level, best.moves).game->counters().measured,
                         dynamic_cast<const sokoban::Level&>(*level).par());
            }
        }
    }

    void theRatingRisesWithTheLevel()
    {
        const auto difficulty = [](const LevelPtr& level) {
            return rater().rate(level, 1, {.threads = 2}).difficulty;
        };
        QVERIFY(difficulty(bundledLevel("sokoban", 0)) + 15 < difficulty(bundledLevel("sokoban", 50)));
        QCOMPARE(difficulty(levelFrom({"#$@.#"})), 100);
    }

    void aRouteServesAKeeperWhoHasWandered()
    {
        const LevelPtr level = levelFrom({"#      #", "#@$  . #", "#      #"});
        const auto gameAfter = [&](const char* moves) {
            return dynamic_cast<const sokoban::Game&>(*played(level, moves).game);
        };
        const Route route(gameAfter(""), played(level, "RRR").record.moves);
        QCOMPARE(route.nextTrip(gameAfter("Rur")), std::vector<Cell>({{3, 1}, {4, 1}, {5, 1}}));
        QCOMPARE(mode().writeMoves(route.movesFrom(gameAfter("Rur")).value(), Variant::plain), "ldRR");
        QVERIFY(!route.movesFrom(gameAfter("urD")));
        QVERIFY(!Route(gameAfter(""), played(level, "RR").record.moves).movesFrom(gameAfter("")));
    }
};

TERCET_TEST(SokobanSolverTest)

} // namespace sokobansolvertest

#include "sokobansolvertest.moc"

#include "core/catalog/modes.h"
#include "core/game/packchecker.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/strongbot.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/level.h"
#include "core/sokoban/runlength.h"
#include "tests/support/gems.h"

#include <atomic>

namespace budgettest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// The largest board with the fewest colours: a move runs through all the waves that `cascade` allows.
LevelPtr cascadeLevel(int waves)
{
    return levelOf(jsonPack(
        "match3", "\"tiles\": " + writeJson(Rows(32, std::string(32, '?'))) +
                      ", \"colors\": 3, \"moves\": 50, \"seed\": 1, \"cascade\": " + std::to_string(waves) +
                      ", \"specials\": [\"striped\", \"wrapped\", \"rainbow\", \"flyer\"], "
                      "\"goals\": [{\"score\": 5000000000}]"));
}

match3::Game gemsOf(const LevelPtr& level)
{
    return dynamic_cast<const match3::Game&>(*level->start(defaultSeed, Variant::plain));
}

/// The largest room, with a row of boxes that each stand next to their goal.
std::string largestRoom(int boxes)
{
    return "256#|#@253-#|#254-#|#2-" + std::to_string(boxes) + "($.2-)" + std::to_string(252 - (4 * boxes)) +
           "-#|251(#254-#|)256#\n";
}

/// A budget that is cancelled when it is asked for the `limit`th time.
struct Cancelling {
    explicit Cancelling(int limit) : budget{.isCancelled = [this, limit] { return ++asked >= limit; }} {}

    mutable std::atomic<int> asked = 0;
    Budget budget;
};

} // namespace

/// What bounds the searches and the replays on the largest levels.
class BudgetTest : public QObject {
    Q_OBJECT

private slots:
    void aHugeCascadeEndsAsInTheFirstRelease()
    {
        SKIP_UNDER_ASAN();
        const Replayed game = played(cascadeLevel(1000), "hammer@1,32 hammer@9,32");
        QCOMPARE(game.game->counters().measured, Score{3'572'193'986});
        QCOMPARE(game.game->board().front(), "11*22012*21120021121122121201002");
    }

    void aCostlyMoveIsPlayedOnce()
    {
        const LevelPtr level = cascadeLevel(100);
        const Move move = gemsOf(level).legalMoves().front();
        match3::Game first = gemsOf(level);
        must(first.act(match3::unpack(move)));

        // A move that is played reads the budget after its waves. One from the cache has none.
        for (const bool isKnown : {false, true}) {
            const Cancelling never(1'000'000);
            match3::Game game = gemsOf(level);
            QVERIFY(game.playWithin(move, never.budget));
            QCOMPARE(never.asked == 0, isKnown);
            QVERIFY(game.tiles() == first.tiles());
            QCOMPARE(game.details(), first.details());
            QCOMPARE(game.effort(), first.effort());
        }
        auto other = dynamic_cast<const match3::Game&>(*level->start(Seed{2}, Variant::plain));
        const Cancelling never(1'000'000);
        QVERIFY(other.playWithin(other.legalMoves().front(), never.budget));
        QVERIFY(other.tiles() != first.tiles());
    }

    void aMoveThatWasStoppedIsNotRemembered()
    {
        const LevelPtr level = cascadeLevel(100);
        match3::Game stopped = gemsOf(level);
        const Move move = stopped.legalMoves().front();
        const Cancelling soon(50);
        QVERIFY(!stopped.playWithin(move, soon.budget));
        QCOMPARE(soon.asked.load(), 50);

        match3::Game again = gemsOf(level);
        match3::Game fresh = gemsOf(cascadeLevel(100));
        must(again.play(move));
        must(fresh.play(move));
        QVERIFY(again.tiles() == fresh.tiles());
    }

    void aPreviewKeepsOnlyTheFirstWaves()
    {
        const match3::Game game = gemsOf(cascadeLevel(100));
        const match3::Action action = match3::unpack(game.legalMoves().front());
        const match3::Game::Preview part = game.preview(action, 5000);
        const match3::Game::Preview whole = game.preview(action, 5'000'000);
        QVERIFY(part.cutAt && !whole.cutAt);
        QVERIFY(part.events.waves.size() < 20 && whole.events.waves.size() >= 100);
        QCOMPARE(part.events.waves.back().points, whole.events.waves[part.events.waves.size() - 1].points);
    }

    void aLookaheadEndsAHugeCascade()
    {
        const match3::Game game = gemsOf(cascadeLevel(1000));
        const match3::Game next =
            match3::simulate(game, game.legalMoves().front(), Seed{3}, match3::Game::Lookahead::WholeMove);
        QVERIFY(next.effort() - game.effort() < 3 * millionSteps);
    }

    void everySearchNoticesThatItIsCancelled_data()
    {
        QTest::addColumn<LevelPtr>("level");
        QTest::newRow("match-3") << cascadeLevel(1000);
        QTest::newRow("sokoban") << levelOf(largestRoom(60));
        Random random(defaultSeed);
        QTest::newRow("collapse") << levelOf(
            jsonPack("collapse", "\"tiles\": " + writeJson(rowsOf({64, 64}, [&](Cell) {
                                     return digitOf(colorAt(random.below(5)));
                                 }))));
    }

    /// Each must ask as it goes, and little more once it has been told.
    void everySearchNoticesThatItIsCancelled()
    {
        QFETCH(const LevelPtr, level);
        const Solvers& solvers = solversFor(level->mode());
        const Cancelling solving(20);
        QCOMPARE(solvers.solver->solve(level, defaultSeed, solving.budget).verdict, Answer::Verdict::GaveUp);
        QVERIFY(solving.asked >= 20);
        const Cancelling rating(20);
        std::ignore = solvers.rater->rate(level, 200, rating.budget);
        QVERIFY(rating.asked >= 20);
    }

    void theHintNoticesThatItIsCancelled()
    {
        const match3::Game game = gemsOf(cascadeLevel(1000));
        Random random(defaultSeed);
        const Cancelling soon(2);
        const Move hint = match3::chooseStronglyWithin(game, random, soon.budget);
        QVERIFY(soon.asked >= 2);
        QCOMPARE(std::ranges::count(game.legalMoves(), hint), 1);
    }

    void theMatch3SolverKeepsToItsWork()
    {
        const LevelPtr level = levelOf(gemPack(QStringList(6, "??????").join('/'),
                                               "'colors': 6, 'moves': 30, 'goals': [{'score': 1000000000}]"));
        std::int64_t positions = 0;
        const Budget budget{.work = 500, .onProgress = [&](std::int64_t more) { positions += more; }};
        QCOMPARE(solversFor(level->mode()).solver->solve(level, defaultSeed, budget).verdict,
                 Answer::Verdict::GaveUp);
        QCOMPARE(positions, 500);
    }

    void spellingOutLongWalksCanBeCancelled()
    {
        using namespace sokoban;
        const LevelPtr level = levelOf("256#|#@253-#|#2-$.250-#|250(#254-#|)#249-$.3-#|#254-#|256#\n");
        const Layout& layout = dynamic_cast<const sokoban::Level&>(*level).layout();
        const BoardGraph graph(layout.floor);
        const Side up = indexOf(Direction::Up);
        const Side down = indexOf(Direction::Down);
        Pushes pushes;
        for (int lap = 0; lap < 20; ++lap) {
            for (const Cell box : {Cell{3, 2}, Cell{250, 253}}) {
                const Cell further = box + (box.y == 2 ? Direction::Down : Direction::Up);
                pushes.push_back({graph.squareAt(box), box.y == 2 ? up : down});
                pushes.push_back({graph.squareAt(further), box.y == 2 ? down : up});
            }
        }
        const auto spelled = [&](const Budget& budget) {
            return movesOf(graph, graph.positionOf(layout.start), graph.squaresOf(layout.goals), pushes,
                           WalkStyle::Straight, budget)
                .has_value();
        };
        QVERIFY(spelled({}));
        QVERIFY(!spelled({.deadline = {}}));
    }

    void theLengthOfRunsIsKnownWithoutExpandingThem()
    {
        for (const char* const text : {"", "lurd", "3r2(dl)", "2(3(4l)u)r", "12(u)0012d", "3(2())l"})
            QCOMPARE(sokoban::expandedLength(text, 1000),
                     std::ssize(must(sokoban::expandRuns(text, 1000, {}))));
        QCOMPARE(sokoban::expandedLength("99999999999999999999(99999999999l)", 1000), 1000);
        QVERIFY(sokoban::expandedLength("9 9\n9 l", 1000) >= 999);
    }

    void aCheckerStopsAtItsLimitAndPlaysARepeatOnce()
    {
        const Pack pack = packOf("######\n#@ "
                                 "$.#\n######\n\nSolution\n5000(rl)rR\n\nSolution\n5000(rl)"
                                 "rR\n\nSolution\n5001(rl)rR\n\nSolution\n5002(rl)rR\n");
        const std::vector<StoredGame>& games = pack.levels[0].games;
        PackChecker checker(1'000'000);
        const LevelPtr level = must(checker.level(pack, 0));
        for (int i = 0; i < 3; ++i) {
            const ImportedGame* const game = checker.game(level, games[i]);
            QVERIFY(game != nullptr && game->replayed.wins());
            QCOMPARE(checker.wasRepeat(), i == 1);
        }
        QVERIFY(checker.game(level, games[3]) == nullptr);
        QVERIFY(checker.isSpent());
    }

    void aReplayStopsBetweenTwoHugeMoves()
    {
        const ImportedGame game =
            importGame(cascadeLevel(100), {.moves = "hammer@1,32 hammer@9,32"}, AfterWin::Cut, millionSteps);
        QCOMPARE(game.replayed.record.moves.size(), 1U);
        QCOMPARE(game.replayed.error->code, ErrorCode::TooMuchEffort);
    }

    void aLongTextIsCutAndItsFileOpens()
    {
        const Document document = must(
            readDocument("#####\n#@$.#\n#####\nTitle: x" + QString(1'500'000, QChar(0x4e2d)).toStdString()));
        QCOMPARE(document.pack.levels[0].about.title.size(), 4U << 20U);
        QCOMPARE(document.warnings.at(0).code, ErrorCode::TextCut);
        QCOMPARE(document.warnings.at(0).place.level, 1);
        QVERIFY(checkLevel(document.pack, 0));
    }

    void aLongTextIsWrittenWholeAcrossItsPieces()
    {
        const std::string text = "xy" + QString(500'000, QChar(0x4e2d)).toStdString() + "\"\n";
        QVERIFY(must(parseJson(writeJson(text))) == Json(text));
    }

    void jsonErrorsKeepTheirLinesAmongBlanks()
    {
        QCOMPARE(parseJson("{ \n\n \"a\\\" ,  \": [ 1 ,\n\n 2\n\n x ] }").error().place.line, 7);
        QCOMPARE(writeJson(must(parseJson("[ \" a ,  \\\\\" , \n \"\\\"  b\" ]"))),
                 "[\" a ,  \\\\\", \"\\\"  b\"]");
        QCOMPARE(parseJson("[1 \n 2]").error().code, ErrorCode::BadJson);
    }
};

TERCET_TEST(BudgetTest)

} // namespace budgettest

#include "budgettest.moc"

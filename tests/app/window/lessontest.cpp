#include "app/files/qttext.h"
#include "app/modes/match3/adviser.h"
#include "app/modes/match3/lessons.h"
#include "app/play/lessonoverlay.h"
#include "app/play/lessontutor.h"
#include "app/play/playpage.h"
#include "app/session/chests.h"
#include "core/collapse/game.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

namespace lessontest {

using namespace tercet;
using namespace tercet::test;

namespace {

Tutor& tutorOf(const Window& window)
{
    return *window.main().pages().playPage().parts().tutor;
}

LessonOverlay& overlayOf(const Window& window)
{
    return *window.main().pages().playPage().findChild<LessonOverlay*>();
}

/// The lesson of the position, without the wait for it. Its text is empty if there is none.
Lesson offered(const Window& window)
{
    window.settle();
    tutorOf(window).offer();
    return tutorOf(window).lesson().value_or(Lesson{});
}

Lesson read(const Window& window)
{
    Lesson lesson = offered(window);
    tutorOf(window).markRead();
    return lesson;
}

/// Does what the hand does.
void follow(const Window& window, const Lesson& lesson)
{
    if (lesson.gesture == Lesson::Gesture::Drag)
        window.drag(lesson.path.front(), lesson.path.back());
    else
        window.click(lesson.path.at(0));
    window.settle();
}

/// Stores the three-star wins of some bundled levels, counted from 1, as games of the player's.
void storeWins(const Window& window, const QString& packName, int first, int last)
{
    const OpenPackPtr pack = window.profile().library().open("bundled-" + packName);
    std::vector<NewScore> wins;
    for (int index = first - 1; index < last; ++index)
        wins.push_back(
            {importGame(must(pack->level(index)), pack->pack().levels[index].games.at(0)).replayed.record});
    window.profile().queueScores(wins);
}

const match3::Adviser& adviserOf(const Window& window)
{
    return dynamic_cast<const match3::Adviser&>(*window.main().pages().playPage().parts().adviser);
}

/// By trying every order of clicks.
bool canBeWon(const collapse::Game& game)
{
    if (game.status() != Status::Playing)
        return game.status() == Status::Won;
    return std::ranges::any_of(game.legalMoves(), [&](Move move) {
        collapse::Game next = game;
        must(next.play(move));
        return canBeWon(next);
    });
}

/// It has no swap that teaches anything, once the swap itself is known.
const QString plainBoard = "__0___/00____/______/______/______";

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonWaitsWhileAHintIsOnShow()
    {
        const Window window;
        window.openBundled("match3", 0);
        window.key(Qt::Key_H);
        TRY_HAS(window.texts(), "in the lit area");
        QVERIFY(!offered(window).text.isEmpty());
        QVERIFY(!overlayOf(window).isVisible());
    }

    void theFirstLevelHasANewPlayerMakeAndFireASpecial()
    {
        Window window;
        window.openBundled("match3", 1);
        window.attempt().restartWith(Seed{1});
        for (const char* const words : {"Drag a gem", "Line up four", "Match the striped gem"}) {
            const Lesson lesson = offered(window);
            VERIFY_HAS(lesson.text, words);
            const int moves = window.attempt().game().counters().moves;
            follow(window, lesson);
            QCOMPARE(window.attempt().game().counters().moves, moves + 1);
        }
        QVERIFY(window.attempt().history().branch().help.empty());

        window.relaunch();
        window.openBundled("match3", 1);
        window.attempt().restart();
        QCOMPARE(offered(window).text, "");
    }

    void whateverFallsInTheFirstLevelTheHandLeadsToASpecial()
    {
        const Window window;
        window.openBundled("match3", 1);
        const std::vector<LessonTopic> topics = match3::syllabus(adviserOf(window).boosters()).topics;
        const auto lessonOn = [&](const QString& id, const Game& game) {
            return std::ranges::find(topics, id, &LessonTopic::id)->find(game);
        };
        for (std::uint32_t seed = 1; seed <= 500; ++seed) {
            const std::unique_ptr<Game> game = window.attempt().level().start(Seed{seed}, Variant::plain);
            const std::vector<Cell> drag = lessonOn("swap", *game).value().path;
            const auto direction = std::ranges::find_if(
                allDirections, [&](Direction each) { return drag[0] + each == drag[1]; });
            must(game->play(cellMove(drag[0], *direction)));
            QVERIFY2(lessonOn("make-striped", *game),
                     qPrintable(QString::number(seed) + ' ' + boardOf(*game)));
        }
    }

    void match3TeachesWhatThePositionHas_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("drag");
        const auto row = [](const char* words, const char* board, const char* drag, const char* keys = "") {
            QTest::newRow(words) << board << keys << words << drag;
        };
        const char* const flyers = "'specials': ['flyer']";
        row("make a striped", "__0___/00_0__/______", "3,1 3,2");
        row("make a wrapped", "_0____/_0____/0_00__", "1,3 2,3");
        row("make a rainbow", "00_00_/__0___/______", "3,2 3,1");
        row("make a flyer", "00____/0_0___/______", "3,2 2,2", flyers);
        row("Match the striped", "__0___/-0____/______", "3,1 3,2");
        row("Match the wrapped", "__0___/w0____/______", "3,1 3,2");
        row("Match the flyer", "__0___/f0____/______", "3,1 3,2", flyers);
        row("Swap the rainbow", "*_____/______/______", "1,1 2,1");
        row("two specials", "______/__-!__/______", "3,2 4,2");
        row("melt", "__0___/00____/______", "3,1 3,2", "'ice': ['......', '1.....', '......']");
        row("crate", "__0___/00____/a_____", "3,1 3,2");
        row("moss", "__0___/00____/m_____", "3,1 3,2");
        row("chained", "__0___/x0____/______", "3,1 3,2");
        row("acorn", "i_0___/00____/______", "3,1 3,2");
        // No swap reaches it, so the hand only points.
        row("break it", "__0___/00____/_____a", "6,3");
    }

    void match3TeachesWhatThePositionHas()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        QFETCH(const QString, words);
        QFETCH(const QString, drag);
        Window window;
        window.open(gemPack(plainBoard));
        follow(window, offered(window));
        window.open(gemPack(board, keys), 0, "second.txt");
        const Lesson lesson = offered(window);
        VERIFY_HAS(lesson.text, words);
        QStringList path;
        for (const Cell cell : lesson.path) {
            path.append(QString("%1,%2").arg(cell.x + 1).arg(cell.y + 1));
            QVERIFY(std::ranges::count(lesson.litCells, cell) > 0);
        }
        QCOMPARE(path.join(' '), drag);
    }

    void aLessonThatIsIgnoredComesTwiceAndNeverInOneAttempt()
    {
        Window window;
        for (const bool isShown : {true, true, false}) {
            window.open(gemPack(plainBoard));
            QCOMPARE(read(window).text.contains("Drag a gem"), isShown);
            window.attempt().restartWith(Seed{1});
            QCOMPARE(offered(window).text, "");
            window.relaunch();
        }
    }

    void eachBoosterIsMetAtItsButtonOnceEarned()
    {
        Window window;
        storeWins(window, "match3", 1, 1);
        for (const char* const command : {"hammer", "swap", "shuffle", ""}) {
            window.relaunch();
            window.open(gemPack(plainBoard));
            QCOMPARE(read(window).command, command);
            window.attempt().restartWith(Seed{1});
            QCOMPARE(offered(window).command, "");
        }
    }

    void sokobanShowsOneThingALevel()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        const Lesson push = read(window);
        VERIFY_HAS(push.text, "Push the box");
        window.arrows("rrrr");
        QCOMPARE(window.attempt().game().status(), Status::Won);

        window.openBundled("sokoban", 2);
        const Lesson walk = read(window);
        VERIFY_HAS(walk.text, "the keeper walks");
        follow(window, walk);
        QVERIFY(window.attempt().game().counters().moves > 1);
        QCOMPARE(offered(window).text, "");

        window.openBundled("sokoban", 3);
        VERIFY_HAS(read(window).text, "corners");
        window.arrows("rr");
        QCOMPARE(read(window).command, "undo");

        window.openBundled("sokoban", 4);
        const Lesson drag = read(window);
        VERIFY_HAS(drag.text, "Drag a box");
        follow(window, drag);
        window.drag({2, 4}, {7, 5});
        QCOMPARE(window.attempt().game().status(), Status::Won);
        QCOMPARE(window.attempt().level().stars(window.attempt().game().counters()), 3);
        QVERIFY(window.attempt().history().branch().help.empty());
    }

    void aSokobanLessonFollowsTheViewAndSolvesNoRealPuzzle()
    {
        Window window;
        window.open("#######\n#@ $ .#\n#  $ .#\n#  $ .#\n#######\n");
        window.key(Qt::Key_M, Qt::ControlModifier);
        const Lesson lesson = offered(window);
        QCOMPARE(lesson.gesture, Lesson::Gesture::Point);
        QCOMPARE(std::ranges::count(lesson.litCells, Cell{5, 1}), 1);
        QCOMPARE(std::ranges::count(lesson.litCells, Cell{1, 3}), 1);
    }

    void collapseTeachesTheClickEachRuleSetAndSavingUp()
    {
        const Window window;
        window.openBundled("collapse", 1);
        follow(window, offered(window));
        QCOMPARE(window.attempt().game().counters().moves, 1);
        for (const auto& [level, words] : {std::pair{2, "these 6 tiles score 16, where 3 would score only 1"},
                                           {11, "Save this colour"},
                                           {21, "In PopStar"},
                                           {31, "In Clickomania"},
                                           {41, "In Slide"}}) {
            window.openBundled("collapse", level);
            const Lesson lesson = read(window);
            VERIFY_HAS(lesson.text, words);
            follow(window, lesson);
            QCOMPARE(window.attempt().game().counters().moves, 1);
            QVERIFY2(canBeWon(gameAs<collapse::Game>(window.attempt().game())), words);
        }
        window.openBundled("collapse", 3);
        QCOMPARE(offered(window).text, "");
    }

    void storedWinsSpareAPlayerWhatTheyKnowAndNoMore()
    {
        const Window window;
        storeWins(window, "match3", 1, 12);
        storeWins(window, "sokoban", 1, 6);
        storeWins(window, "collapse", 1, 11);
        for (const auto& [mode, level] : {std::pair{"sokoban", 7}, {"collapse", 12}}) {
            window.openBundled(mode, level);
            QCOMPARE(offered(window).text, "");
        }
        window.openBundled("match3", 11);
        QCOMPARE(offered(window).command, "hammer");
        window.openBundled("match3", 21);
        VERIFY_HAS(offered(window).text, "crate");
    }

    void noLessonRunsAgainstTheClockOrWhenSwitchedOff()
    {
        Window window;
        window.open(gemPack("__0____/00_____/_______/____1__/__11_1_", "'seconds': 600"));
        follow(window, offered(window));
        QCOMPARE(offered(window).text, "");

        window.profile().settings().set(lessonsSetting, false);
        window.openBundled("sokoban", 1);
        QCOMPARE(offered(window).text, "");
    }

    void theOverlayAnnouncesALessonAndGoesWhenThePlayerActs()
    {
        Window window;
        window.open(gemPack(plainBoard));
        window.key(Qt::Key_Left);
        QTRY_VERIFY(overlayOf(window).isVisible());
        VERIFY_HAS(overlayOf(window).accessibleName(), "Drag a gem");
        window.key(Qt::Key_Up);
        window.click({2, 0});
        QVERIFY(overlayOf(window).isVisible());
        // The click that sends it away is not lost.
        window.click({5, 4});
        QVERIFY(!overlayOf(window).isVisible());
        QCOMPARE(window.marked("mark-selected"), "6,5");
    }

    void theIdleHintRepeatsUnlessMotionIsReduced()
    {
        Window window;
        window.profile().settings().set(lessonsSetting, false);
        window.open(gemPack(plainBoard));
        QTimer& wait = *adviserOf(window).findChild<QTimer*>();
        int hints = 0;
        connect(&adviserOf(window), &match3::Adviser::idled, &wait, [&hints] { ++hints; });
        wait.setInterval(10);
        QVERIFY(QTest::qWaitFor([&] {
            window.settle();
            return hints >= 3;
        }));
        window.profile().settings().set(calmSetting, true);
        QTRY_VERIFY(!wait.isActive());
        QVERIFY(window.attempt().history().branch().help.empty());
    }

    void theJourneysNewLevelsPayForEveryThirdStar()
    {
        Window window;
        window.open(gemPack(plainBoard));
        const auto held = [&boosters = adviserOf(window).boosters()] {
            int sum = 0;
            for (const match3::Action::Kind kind : match3::boosterKinds)
                sum += boosters.count(kind);
            return sum;
        };
        storeWins(window, "match3", 1, 1);
        QCOMPARE(held(), 3);
        storeWins(window, "match3", 21, 25);
        QCOMPARE(held(), 3 + 5);
        storeWins(window, "more-gems", 1, 1);
        QCOMPARE(held(), 3 + 5 + 3);
    }

    void aChestOfAnyJourneyHoldsOneBoosterOfEachKind()
    {
        Window window;
        window.open(gemPack(plainBoard));
        const match3::BoosterInventory& boosters = adviserOf(window).boosters();
        storeWins(window, "sokoban", 1, 5);
        QCOMPARE(boosters.count(match3::Action::Kind::Hammer), 0);
        storeWins(window, "sokoban", 6, 6);
        storeWins(window, "collapse", 1, 10);
        storeWins(window, "collapse", 1, 10);
        QCOMPARE(paidChests(window.profile()), 2);
        for (const match3::Action::Kind kind : match3::boosterKinds)
            QCOMPARE(boosters.count(kind), 2);
    }
};

TERCET_TEST(LessonTest)

} // namespace lessontest

#include "lessontest.moc"

#include "app/play/playpage.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "core/match3/variants.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

namespace match3playtest {

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;

namespace {

/// Swapping 3,1 down makes a row of three 0s.
const QString board = "__0___/00____/______/______/______";
const QString easy = "'goals': [{'score': 100}], 'stars': [100, 100]";

const match3::Game& gameOf(const Window& window)
{
    return dynamic_cast<const match3::Game&>(window.attempt().game());
}

void swapAndSettle(const Window& window, Move move)
{
    window.drag(cellOf(move), cellOf(move) + directionOf(move));
    window.settle();
}

} // namespace

/// What match-3 has beyond swapping.
class Match3PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aDragLightsWhatWouldClearAndCanBeTakenBack()
    {
        Window window;
        window.open(gemPack("__0__/-0___/_____"));
        const BoardView& view = window.main().pages().playPage().view();
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.pointOf({2.5, 0.5}));
        QTest::mouseMove(view.viewport(), view.pointOf({2.5, 1.2}));
        QCOMPARE(window.marked("mark-group"), "1,2 2,2 3,2 4,2 5,2");
        QVERIFY(window.sprites() != window.freshSprites());
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.pointOf({2.5, 0.7}));
        QCOMPARE(window.moves(), "");
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aHugeCascadeIsShownInPartAndEndsOnTheRightBoard()
    {
        Window window;
        window.open(gemPack(QStringList(32, QString(32, '?')).join('/'),
                            "'colors': 3, 'cascade': 200, 'goals': [{'score': 5000000000}]"));
        const Move move = gameOf(window).legalMoves().front();
        QVERIFY(window.attempt().play(move));
        // Each gem that is yet to fall in is a sprite already. All the waves would have over 100,000.
        QCOMPARE_LE(window.stage().sprites().size(), 15'000);
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());

        const QString after = window.board();
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.key(Qt::Key_Y, Qt::ControlModifier);
        window.settle();
        QCOMPARE(window.board(), after);
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void eachNewStarPaysOneBoosterOnce()
    {
        Window window;
        window.open(gemPack(board, easy));
        VERIFY_HAS(window.badges(), "Hammer | 0");
        swapAndSettle(window, cellMove({2, 0}, Direction::Down));
        VERIFY_HAS(window.texts(), "You earned: hammer, free swap, shuffle.");
        window.press("Retry");
        swapAndSettle(window, cellMove({2, 0}, Direction::Down));
        QVERIFY(!window.texts().contains("You earned"));
        window.relaunch();
        window.press("Continue");
        VERIFY_HAS(window.badges(), "Hammer | 1 | Free swap | 1 | Shuffle | 1 | +5 moves | 0");
    }

    void undoRefundsABoosterAndARestartOrAWinDoesNot()
    {
        Window window;
        window.profile().playerData().set(Setting<int>{"boosters/hammer"}, 2);
        window.open(gemPack(board, "'goals': [{'collect': 1, 'color': 0}]"));
        window.press("Hammer");
        window.click({5, 0});
        QCOMPARE(window.moves(), "hammer@6,1");
        VERIFY_HAS(window.badges(), "Hammer | 1");
        window.key(Qt::Key_Z);
        VERIFY_HAS(window.badges(), "Hammer | 2");
        window.key(Qt::Key_Y);
        window.key(Qt::Key_R);
        VERIFY_HAS(window.badges(), "Hammer | 1");

        window.key(Qt::Key_1);
        window.click({0, 1});
        QCOMPARE(window.scores().at(0).help.text(), "booster");
        window.key(Qt::Key_Z);
        // The win's one star has paid a hammer; the one that won it stays spent.
        VERIFY_HAS(window.badges(), "Hammer | 1");
    }

    void aBoosterThatHasWonStaysSpentAndOneThatHasNotComesBack()
    {
        for (const bool wins : {true, false}) {
            Window window;
            window.profile().playerData().set(Setting<int>{"boosters/hammer"}, 2);
            window.profile().playerData().set(Setting<int>{"boosters/stars"}, 1);
            window.open(gemPack(board, "'goals': [{'score': 100}]"));
            window.key(Qt::Key_1);
            window.click({5, 4});
            window.settle();
            if (wins) {
                swapAndSettle(window, cellMove({2, 0}, Direction::Down));
                QCOMPARE(window.scores().size(), 1U);
                window.key(Qt::Key_Z);
            }
            window.relaunch();
            window.press("Continue");
            VERIFY_HAS(window.badges(), "Hammer | 1");
            window.key(Qt::Key_Z);
            QCOMPARE(window.moves(), "");
            VERIFY_HAS(window.badges(), wins ? "Hammer | 1" : "Hammer | 2");
        }
    }

    void boostersAreEarnedByTheStoredGamesAlone()
    {
        Window window;
        window.open(gemPack(board, easy));
        Record record = window.attempt().history().record();
        record.moves = {cellMove({2, 0}, Direction::Down)};
        window.main().session().adopt({MoveSource::Paste, record, 0});
        swapAndSettle(window, record.moves.front());
        VERIFY_HAS(window.texts(), "Finished with help");
        window.press("Retry");
        VERIFY_HAS(window.badges(), "Hammer | 0");
        window.attempt().addHelp(Help::Hint);
        swapAndSettle(window, record.moves.front());
        VERIFY_HAS(window.texts(), "You earned: hammer.");
        window.press("Retry");
        swapAndSettle(window, record.moves.front());
        VERIFY_HAS(window.texts(), "You earned: free swap, shuffle.");

        const QString data = window.path("profile/players/" + window.profile().player().id + "/player.ini");
        window.relaunch([&] { must(removeIni(data)); });
        window.open(gemPack(board, easy));
        VERIFY_HAS(window.badges(), "Hammer | 1 | Free swap | 1 | Shuffle | 1 | +5 moves | 0");
    }

    void aLossOffersFiveMoreMovesAndAReplayNeedsNoBoosters()
    {
        Window window;
        window.profile().playerData().set(Setting<int>{"boosters/more"}, 1);
        window.open(gemPack(board, "'moves': 1"));
        swapAndSettle(window, cellMove({2, 0}, Direction::Down));
        window.press("Five more moves (1 left)");
        QCOMPARE(gameOf(window).movesLeft(), 5);

        window.open(writeWay(window.attempt().history().record(), {}), 0, "game.way");
        window.key(Qt::Key_End);
        QCOMPARE(window.moves(), "3,1d more");
        window.key(Qt::Key_Home);
        window.open(gemPack(board, easy));
        VERIFY_HAS(window.badges(), "+5 moves | 0");
    }

    void aHintMarksALegalSwapAndCountsAsHelp()
    {
        Window window;
        window.open(gemPack(board, easy));
        window.press("Hint");
        TRY_HAS(window.texts(), "in the lit area");
        QCOMPARE(window.marked("mark-hint"), "");
        window.press("Show the move");
        QCOMPARE(window.marked("mark-hint"), "3,1 3,2");
        window.press("Why?");
        VERIFY_HAS(window.texts(), "It wins at once.");
        swapAndSettle(window, cellMove({2, 0}, Direction::Down));
        QCOMPARE(window.scores().at(0).help.text(), "hint");
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void theFiguresFollowTheWaves()
    {
        Window window;
        window.open(gemPack(board, "'goals': [{'collect': 3, 'color': 0}], 'cascade': 1"));
        window.drag({2, 0}, {2, 1});
        VERIFY_HAS(window.texts(), "Score 0");
        window.advance(600);
        VERIFY_HAS(window.texts(), "Score 100");
        window.settle();
        VERIFY_HAS(window.texts().remove(','),
                   "Score " + QString::number(gameOf(window).tally().score) + ' ');
    }

    void theFinaleCanBeSkipped()
    {
        Window window;
        window.open(gemPack(board, easy));
        window.drag({2, 0}, {2, 1});
        window.advance(200);
        QCOMPARE(window.stage().phase(), "clearing");
        window.click({0, 0});
        window.advance(125);
        VERIFY_HAS(window.texts(), "Level complete!");
        QCOMPARE(window.stage().phase(), "idle");
    }

    void aTimedGameStandsDuringMovesPausesAndReplaysExactly()
    {
        Window window;
        window.open(gemPack(QStringList(6, "??????").join('/'), "'colors': 4, 'seconds': 1"));
        QVERIFY(window.attempt().play(gameOf(window).legalMoves().at(0)));
        window.stage().animator().setSpeed(0);
        QTest::qWait(1100);
        QCOMPARE(gameOf(window).timeLeft(), 1000ms);

        window.stage().animator().setSpeed(1);
        window.settle();
        window.key(Qt::Key_P);
        window.key(Qt::Key_Z);
        QCOMPARE(gameOf(window).counters().moves, 1);
        QVERIFY(!window.stage().coverText().isEmpty());
        QTest::qWait(1100);
        QCOMPARE(gameOf(window).status(), Status::Playing);

        window.key(Qt::Key_P);
        QTRY_VERIFY(window.texts().contains("Out of time."));
        const Replayed again =
            replay(must(window.profile().scores().record(window.scores().at(0).id)).record);
        QCOMPARE(again.game->status(), Status::Lost);
        QCOMPARE(again.game->counters(), window.attempt().game().counters());
    }

    void endlessResumesAndHasScoresOfItsOwn()
    {
        Window window;
        window.press("Match-3");
        window.press("Endless");
        swapAndSettle(window, gameOf(window).legalMoves().at(0));
        const Score score = gameOf(window).tally().score;
        window.relaunch();
        window.press("Continue: Match-3, Endless");
        window.press("Finish");
        QCOMPARE(window.scores().at(0).variant, match3::endlessPlay);
        window.key(Qt::Key_Escape);
        window.press("Match-3");
        VERIFY_HAS(window.texts().remove(','), "Endless | Best " + QString::number(score) + " | Blitz");
    }
};

TERCET_TEST(Match3PlayTest)

} // namespace match3playtest

#include "match3playtest.moc"

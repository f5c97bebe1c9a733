#include "app/files/qttext.h"
#include "app/play/modeui.h"
#include "app/scene/stage.h"
#include "core/base/text.h"
#include "core/collapse/game.h"
#include "core/match3/game.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

namespace quickinputtest {

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;

namespace {

const QString randomGems = QStringList(8, "????????").join('/');
const QString farGoal = "'colors': 5, 'seed': 4, 'goals': [{'score': 9000000}]";

const match3::Game& gemsOf(const Window& window)
{
    return gameAs<match3::Game>(window.attempt().game());
}

/// A legal swap near the top, where a cascade leaves nothing in place.
Move firstSwap(const Window& window)
{
    return gemsOf(window).legalMoves().at(0);
}

} // namespace

/// Input that comes while the board is still moving.
class QuickInputTest : public QObject {
    Q_OBJECT

private slots:
    void fiveClicksInOnePlaceAreFiveMoves()
    {
        for (const int gap : {350, 100, 0}) {
            const Window window;
            window.openFormer("collapse", 11);
            for (int i = 0; i < 5; ++i) {
                window.click({0, 3});
                window.advance(gap);
            }
            QCOMPARE(window.board(), "10.....|10.....|10.....|10.....");
            window.settle();
            QCOMPARE(window.sprites(), window.freshSprites());
        }
    }

    void legalClicksGiveTheSameGameAtAnySpeed()
    {
        Random random(Seed{2});
        const Window window;
        for (const int level : {20, 35, 50}) {
            window.openBundled("collapse", level);
            const std::unique_ptr<Game> slow = window.attempt().game().clone();
            while (const std::optional<Move> move = randomMove(*slow, random)) {
                QVERIFY(slow->play(*move));
                window.click(cellOf(*move));
                window.advance(random.below(300));
                QCOMPARE(window.board(), boardOf(*slow));
            }
            QVERIFY(slow->counters().moves > 1);
        }
    }

    void aClickFollowsAGroupThatHasYetToSlide()
    {
        Window window;
        window.open("0123\n0123\n");
        window.click({0, 1});
        window.advance(30);
        window.click({3, 1});
        QCOMPARE(window.board(), "12..|12..");
    }

    void clicksInOnePlaceDoNotFollowPassingTiles()
    {
        Window window;
        window.open("3344\n0155\n0366\n", 0, "grid.txt");
        window.click({0, 1});
        const QString after = window.board();
        while (!window.stage().animator().atRest()) {
            window.advance(20);
            window.click({0, 1});
        }
        QCOMPARE(window.board(), after);
    }

    void swapsDuringACascadeCountByDragClicksAndKeys()
    {
        Window window;
        window.open(gemPack(randomGems, farGoal + ", 'moves': 30"));
        for (int moves = 1; moves <= 18; ++moves) {
            const Cell from = cellOf(firstSwap(window));
            const Direction direction = directionOf(firstSwap(window));
            if (moves % 3 == 0) {
                window.drag(from, from + direction);
            } else if (moves % 3 == 1) {
                window.click(from);
                window.click(from + direction);
            } else {
                window.arrows("lllllllluuuuuuuu" + QString(from.x, 'r') + QString(from.y, 'd'));
                window.key(Qt::Key_Space);
                window.arrows(direction == Direction::Right ? "r" : "d");
            }
            QCOMPARE(gemsOf(window).counters().moves, moves);
            window.advance(100);
            QVERIFY(!window.stage().animator().atRest());
        }
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aSwapFollowsGemsThatHaveYetToFall()
    {
        Window window;
        // The 0s clear four columns, so the 1s fall a row together.
        window.open(
            gemPack("_______/_______/_11_1__/___0___/_00_0__/_______", "'goals': [{'score': 9000000}]"));
        window.drag({3, 3}, {3, 4});
        window.advance(30);
        window.drag({4, 2}, {3, 2});
        QCOMPARE(window.moves(), "4,4d 4,4r");
    }

    void boostersActDuringACascade()
    {
        Window window;
        for (const char* const booster : {"boosters/hammer", "boosters/shuffle", "boosters/more"})
            window.profile().playerData().set(Setting<int>{booster}, 1);
        window.open(gemPack(randomGems, farGoal));
        const Move swap = firstSwap(window);
        window.drag(cellOf(swap), cellOf(swap) + directionOf(swap));
        window.key(Qt::Key_1);
        window.click(cellOf(swap));
        window.key(Qt::Key_3);
        window.key(Qt::Key_4);
        VERIFY_HAS(window.moves(), "hammer@" + toQt(textOf(cellOf(swap))) + " shuffle more");
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void againstTheClockASwapDuringACascadeCountsAndCostsTime()
    {
        Window window;
        window.open(gemPack(randomGems, farGoal + ", 'seconds': 2"));
        for (int moves = 1; moves <= 9; ++moves) {
            const Move swap = firstSwap(window);
            window.drag(cellOf(swap), cellOf(swap) + directionOf(swap));
            QCOMPARE(gemsOf(window).counters().moves, moves);
            QCOMPARE(gemsOf(window).timeLeft(), 2s - (250ms * (moves - 1)));
        }
        QCOMPARE(gemsOf(window).ending(), match3::Game::Ending::OutOfTime);
    }

    void sokobanTakesClicksAndKeysDuringATrip()
    {
        Window window;
        window.open("########\n#@     #\n#  $  .#\n#      #\n########\n");
        window.click({6, 1});
        window.click({1, 2});
        window.arrows("rr");
        window.drag({4, 2}, {6, 2});
        QCOMPARE(window.attempt().game().status(), Status::Won);
    }
};

TERCET_TEST(QuickInputTest)

} // namespace quickinputtest

#include "quickinputtest.moc"

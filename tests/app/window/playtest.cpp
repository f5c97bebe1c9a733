#include "app/files/qttext.h"
#include "app/scene/stage.h"
#include "core/catalog/packjson.h"
#include "core/game/mode.h"
#include "core/game/tileboard.h"
#include "tests/support/window.h"

#include <QSignalSpy>

namespace playtest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";

/// Swapping 3,1 and 4,1 matches the 0s and wins; 1,4 and 2,4 match nothing.
std::string gems(int target = 100, int moves = 5)
{
    return jsonPack(
        "match3",
        R"("tiles": ["00102341", "12343412", "23411023", "34122141", "41233411"], "colors": 5, "seed": 3, "moves": )" +
            std::to_string(moves) + R"(, "goals": [{"score": )" + std::to_string(target) + "}]");
}

} // namespace

/// Input, animation and the end of a game, in each mode.
class PlayTest : public QObject {
    Q_OBJECT

private slots:
    /// A picture that is missing or that Qt cannot draw only warns.
    void init() { QTest::failOnWarning(QRegularExpression("svg")); }

    void sokobanIsWonWithKeysFasterThanItAnimates()
    {
        Window window;
        const QSignalSpy sounds(&window.sounds(), &SoundPlayer::played);
        window.openBundled("sokoban", 1);
        window.arrows("rrrr");
        QCOMPARE(window.moves(), "rRRR");
        QVERIFY(!window.texts().contains("Level complete!"));
        window.settle();
        VERIFY_HAS(window.texts(), "Level complete! | 3 stars");
        QCOMPARE(sounds.last().at(0).value<Sound>(), Sound::Win);
        QCOMPARE(window.scores().size(), 1U);
        window.waitForDisk();
        QCOMPARE(QDir(window.profile().replayFolder()).entryList({"*.way"}).size(), 1);
        window.press("Next");
        VERIFY_HAS(window.main().windowTitle(), "Round the Bend \u2013 Tercet");
    }

    void theSokobanAnimationCatchesUp()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        window.arrows(QString("urdl").repeated(25));
        QCOMPARE(window.attempt().history().cursor(), 100);
        window.advance(50);
        window.advance(110);
        QVERIFY(window.stage().animator().atRest());
    }

    void bundledTileLevelsAreWonWithTheMouse()
    {
        for (const Pack& pack : bundledPacks()) {
            for (int index = 0; index < pack.size() && pack.mode->name() != "sokoban"; index += 13) {
                Window window;
                const Replayed proof =
                    importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0)).replayed;
                window.open(writePackJson(pack), index + 1, "bundled.tercet");
                window.attempt().restartWith(proof.record.seed);
                for (const Move move : proof.record.moves) {
                    pack.mode->usesSeed(Variant::plain)
                        ? window.drag(cellOf(move), cellOf(move) + directionOf(move))
                        : window.click(cellOf(move));
                    window.settle();
                }
                QCOMPARE(window.board(), boardOf(*proof.game));
                QCOMPARE(window.scores().at(0).counters, proof.game->counters());
                VERIFY_HAS(window.texts(), "Level complete! | 3 stars");
            }
        }
    }

    void match3SelectsDeselectsAndReselects()
    {
        Window window;
        window.open(gems());
        window.click({0, 0});
        QCOMPARE(window.marked("mark-selected"), "1,1");
        window.click({0, 0});
        QCOMPARE(window.marked("mark-selected"), "");
        window.click({0, 0});
        window.click({2, 0});
        QCOMPARE(window.marked("mark-selected"), "3,1");
        window.click({3, 0});
        QCOMPARE(window.moves(), "3,1r");
        window.settle();
        VERIFY_HAS(window.texts(), "Level complete! | Solved");
    }

    void aSwapWithoutAMatchSlidesThereAndBack()
    {
        Window window;
        window.open(gems());
        window.drag({0, 3}, {1, 3});
        window.advance(150);
        QVERIFY(window.sprites() != window.freshSprites());
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());
        QCOMPARE(window.moves(), "");
    }

    void tileGamesAreWonWithTheKeyboard()
    {
        Window window;
        window.open(gems());
        window.arrows("uuuullllllrr");
        window.key(Qt::Key_Space);
        window.arrows("r");
        QCOMPARE(window.attempt().game().status(), Status::Won);

        window.open("011\n001\n", 0, "grid.txt");
        window.arrows("rr");
        QCOMPARE(window.marked("mark-group"), "2,1 3,1 3,2");
        window.key(Qt::Key_Space);
        window.settle();
        window.arrows("l");
        window.key(Qt::Key_Return);
        QCOMPARE(window.attempt().game().status(), Status::Won);
    }

    void aLossSaysWhatWasMissingAndCanBeUndoneOrRetried()
    {
        Window window;
        window.open("001\n221\n345\n");
        for (const Cell cell : {Cell{0, 0}, {0, 1}, {2, 0}}) {
            window.click(cell);
            window.settle();
        }
        VERIFY_HAS(window.texts(), "No group is left. You were 3 tiles short.");
        QCOMPARE(window.scores().at(0).status, Status::Lost);
        window.press("Undo");
        QCOMPARE(window.board(), "..1|..1|345");
        window.click({2, 1});
        window.settle();
        QCOMPARE(window.scores().size(), 1U);
        window.press("Retry");
        QCOMPARE(window.board(), "001|221|345");
    }

    void retryDealsAnewUnlessTheLevelFixesItsSeed()
    {
        Window window;
        window.open(gems(100'000, 1));
        window.drag({2, 0}, {3, 0});
        window.settle();
        VERIFY_HAS(window.texts(), "Out of moves");
        window.press("Retry");
        QCOMPARE(window.attempt().history().branch().seed, Seed{3});

        Random random(Seed{1});
        window.openBundled("match3", 6);
        const Seed first = window.attempt().history().branch().seed;
        QVERIFY(window.attempt().play(randomMove(window.attempt().game(), random).value()));
        window.key(Qt::Key_R);
        QVERIFY(window.attempt().history().branch().seed != first);
    }

    void undoRedoAndRestartByTheirKeys()
    {
        Window window;
        window.open(hall);
        window.arrows("rrr");
        window.key(Qt::Key_Z);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.moves(), "r");
        window.key(Qt::Key_Y, Qt::ControlModifier);
        window.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.moves(), "rrR");
        window.key(Qt::Key_R);
        QCOMPARE(window.moves(), "");
        window.arrows("d");
        window.key(Qt::Key_Z);
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "");
        window.key(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(window.moves(), "rrR");
    }

    void undoHasNoLimitAndItsStackStaysSmall()
    {
        Window window;
        window.open(hall);
        window.arrows(QString("du").repeated(750));
        QVERIFY(window.main().pages().playPage().undoStack().count() < 1000);
        for (int cursor = 1499; cursor >= 0; --cursor) {
            window.attempt().undo();
            QCOMPARE(window.attempt().history().cursor(), cursor);
        }
        for (int i = 0; i < 1500; ++i)
            window.attempt().redo();
        QCOMPARE(window.attempt().history().cursor(), 1500);
    }

    void spritesAfterAnyAnimationEqualAFreshDrawing()
    {
        Random random(Seed{5});
        Window window;
        for (const Pack& pack : bundledPacks()) {
            for (int index = 0; index < pack.size(); index += 7) {
                window.open(writePackJson(pack), index + 1, "bundled.tercet");
                window.attempt().restartWith(Seed{static_cast<std::uint32_t>(index)});
                for (int turn = 0; turn < 30; ++turn) {
                    const int choice = random.below(12);
                    if (const std::optional<Move> move = randomMove(window.attempt().game(), random);
                        move && choice > 2)
                        QVERIFY(window.attempt().play(*move));
                    else
                        choice == 0 ? window.attempt().redo() : window.attempt().undo();
                    window.advance(random.below(400));
                    if (turn % 3 == 2) {
                        window.settle();
                        QCOMPARE(window.sprites(), window.freshSprites());
                    }
                }
            }
        }
    }
};

TERCET_TEST(PlayTest)

} // namespace playtest

#include "playtest.moc"

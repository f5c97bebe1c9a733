#include "app/files/qttext.h"
#include "app/pages/exporter.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/session/session.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QListView>

namespace sokobanplaytest {

using namespace tercet;
using namespace tercet::test;

namespace {

const std::string room = "Room\n\n#######\n#     #\n# $   #\n#   . #\n#@    #\n#######\n";
const std::string roomGames = "\nSolution 7/3\nuuRRurD\n\nHalf way\nuu*R\n\nBackwards\n[uurrr]UdlLL\n";

QStringList listed(const Window& window)
{
    const QAbstractItemModel* const model = window.top().findChild<QAbstractItemView*>()->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows.append(model->index(row, 0).data().toString());
    return rows;
}

} // namespace

/// What Sokoban has beyond the arrow keys.
class SokobanPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aClickWalksAndABoxTripIsOneUndoStep()
    {
        Window window;
        window.open(room);
        window.click({1, 2});
        QCOMPARE(window.moves(), "uu");
        window.click({2, 2});
        QCOMPARE(window.marked("mark-reach").split(' ').size(), 19);
        window.click({3, 3});
        QCOMPARE(window.moves(), "uuRurD");
        window.wheel(-1);
        QCOMPARE(window.moves(), "uu");
        window.wheel(1);
        window.key(Qt::Key_Comma);
        QCOMPARE(window.moves(), "uuRur");
        window.drag({3, 2}, {4, 3});
        QCOMPARE(window.attempt().game().counters().measured, 3);
        window.settle();
        VERIFY_HAS(window.texts(), "Level complete!");
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aDeadlockIsMarkedAndLeadsBackAndCanBeSwitchedOff()
    {
        Window window;
        window.open(room);
        window.arrows("ruurdd");
        window.settle();
        QCOMPARE(window.marked("mark-deadlock"), "3,2");
        window.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(window.marked("mark-deadlock"), "");
        QVERIFY(!window.texts().contains("Deadlock"));
        window.key(Qt::Key_D, Qt::ControlModifier);
        window.press("Undo the mistake");
        QCOMPARE(window.moves(), "ru");
        QCOMPARE(window.marked("mark-deadlock"), "");
    }

    void aWinInReverseScoresAsASolution()
    {
        Window window;
        window.open(room);
        window.arrows("u");
        window.key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        window.click({4, 2});
        window.arrows("u");
        window.arrows("ld", Qt::ShiftModifier);
        window.arrows("ll");
        QCOMPARE(window.moves(), "[uurrr]UldLL");
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());
        QCOMPARE(must(window.profile().scores().record(window.scores().at(0).id)).record.moveText(),
                 "uuRRurD");
        window.key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.moves(), "u");
    }

    void keysAndClicksFollowATurnedAndMirroredView()
    {
        Window window;
        window.open(room);
        window.key(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(window.stage().boardSize(), Size(6, 7));
        window.arrows("r");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.arrows("ld");
        QCOMPARE(window.moves(), "uuR");
        window.click({1, 2});
        QCOMPARE(window.moves(), "uuRu");
    }

    void aLargeBoardZoomsAndFollowsTheKeeper()
    {
        Window window;
        window.open("200#|#@$.196-#|197(#198-#|)200#");
        const BoardView& view = window.main().pages().playPage().view();
        const auto inSight = [&](Cell cell) {
            return view.viewport()->rect().contains(view.pointOf(centerOf(cell)));
        };
        QVERIFY(inSight({1, 1}) && !inSight({100, 101}));
        window.arrows('d' + QString("dr").repeated(99));
        window.settle();
        QVERIFY(!inSight({1, 1}) && inSight({100, 101}));
        const qreal cell = window.stage().scale().cell;
        window.wheel(1, Qt::ControlModifier);
        QVERIFY(window.stage().scale().cell > cell);
        window.key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(inSight({0, 0}) && inSight({199, 199}));
    }

    void bookmarksOutlastAWinAndARestartOfTheGame()
    {
        Window window;
        window.open(room);
        window.arrows("uur");
        window.key(Qt::Key_B, Qt::ControlModifier);
        window.type("Lined up");
        window.key(Qt::Key_Return);
        window.arrows("rurd");
        window.relaunch();
        window.open(room);
        window.arrows("r");
        window.key(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(listed(window), QStringList{"Lined up\n3 moves, 1 push"});
        window.press("Go there");
        QCOMPARE(window.moves(), "uuR");
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "uu");
        window.press("Return to the earlier game");
        QCOMPARE(window.moves(), "r");
    }

    void importedGamesMarkTheLevelInEveryPackAndOnlyOnce()
    {
        Window window;
        window.open(room + roomGames);
        VERIFY_HAS(window.notice(), "Imported 2 solutions");
        VERIFY_HAS(window.notice(), "levels.txt, level 1, line 17, move 3: the box at 5,3 is in the way");
        window.open(room + roomGames + "\n#@$.#", 0, "again.sok");
        window.open("#.$@#\n\n" + room, 2, "other.sok");
        QVERIFY(window.profile().progress().of(window.attempt().level().id()).known);
        QVERIFY(!window.profile().progress().of(window.attempt().level().id()).own);
        QVERIFY(window.scores().empty());

        window.pressInDrawer("Replays");
        QCOMPARE(listed(window), QStringList({"Solution 7/3", "Half way \u00b7 unfinished"}));
        window.key(Qt::Key_Down);
        window.press("Resume");
        QCOMPARE(window.moves(), "uu");
        window.key(Qt::Key_Y);
        QCOMPARE(window.moves(), "uuR");
    }

    void solutionsAreRenamedExportedAndDeleted()
    {
        Window window;
        window.open(room);
        window.arrows("uurrurd");
        window.pressInDrawer("Replays");
        window.press("Rename");
        window.type("Neat");
        window.key(Qt::Key_Return);
        QCOMPARE(listed(window).at(0), "Neat");

        const Theme theme;
        Exporter(window.main().services())
            .writePack(*window.main().pages().packOnShow(), window.path("out.sok"));
        const Pack pack = packOf(viewOf(readFile(window.path("out.sok"))));
        QCOMPARE(pack.levels.at(0).games.at(0).title, "Neat");
        QCOMPARE(pack.levels[0].games[0].moves, "uuRRurD");

        window.press("Delete");
        window.press("Delete");
        QVERIFY(listed(window).isEmpty());
        QCOMPARE(window.scores().size(), 1U);
    }

    void theClipboardCarriesLevelsAndMoves()
    {
        Window window;
        window.paste(toQt(room));
        window.arrows("u");
        window.paste("u\nR");
        QCOMPARE(window.moves(), "uuR");
        window.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 toQt(room).mid(6) + "Title: Room\n\nSnapshot 3/1\nuuR\n");
        window.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "uuR");
        window.key(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(window.moves(), "u");
        window.paste("lll");
        VERIFY_HAS(window.notice(), "the pasted text, move 1: the keeper cannot walk into the wall");

        window.open("2u2RurD", 0, "bare.way");
        QCOMPARE(window.attempt().role(), Attempt::Role::Watching);
        QVERIFY(window.profile().progress().of(window.attempt().level().id()).known);
        QVERIFY(!window.profile().progress().of(window.attempt().level().id()).own);
        QVERIFY(window.scores().empty());
    }
};

TERCET_TEST(SokobanPlayTest)

} // namespace sokobanplaytest

#include "sokobanplaytest.moc"

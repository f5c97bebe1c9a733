#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/modes/sokoban/aids.h"
#include "app/pages/editorsession.h"
#include "app/scene/stage.h"
#include "core/base/text.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace experttoolstest {

using namespace tercet;
using namespace tercet::test;

namespace {

const std::string room = "Room\n\n#######\n#     #\n# $   #\n#   . #\n#@    #\n#######\n";
const std::string door = "########\n#  #   #\n#@ $   #\n#  ##  #\n#. #####\n####\n";
const std::string shelves = "#######\n#@    #\n#$$$$ #\n#     #\n#.... #\n#######\n";
constexpr Qt::KeyboardModifiers ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

void run(const Window& window, const QString& command)
{
    window.main().services().commands.trigger(command);
}

/// Pulls the room's box up and to the left, to 4,3, and goes back to the forward game.
void pullHalfWay(const Window& window)
{
    run(window, "reverse");
    window.click({4, 2});
    window.arrows("u");
    window.arrows("ld", Qt::ShiftModifier);
    window.arrows("l");
    run(window, "reverse");
}

QString scoredMoves(const Window& window)
{
    return toQt(must(window.profile().scores().record(window.scores().at(0).id)).record.moveText());
}

} // namespace

/// What the Tools menu and the drawer give an expert, and the ways between the games of a level.
class ExpertToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aRestartOffersTheWayBackInEveryGame()
    {
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            const Window window;
            Random random(Seed{1});
            window.openBundled(mode, 8);
            QVERIFY(window.attempt().play(randomMove(window.attempt().game(), random).value()));
            const QString board = window.board();
            window.key(Qt::Key_R);
            window.key(Qt::Key_Z);
            QCOMPARE(window.attempt().history().cursor(), 0);
            VERIFY_HAS(window.texts(), "Your game of 1 move");
            window.press("Return to the earlier game");
            QCOMPARE(window.board(), board);
            QVERIFY(window.attempt().history().branch().help.empty());
            QVERIFY(!window.texts().contains("earlier game"));
        }
    }

    void theOfferEndsButBothGamesStayOverARestartOfTheProgram()
    {
        Window window;
        window.open(room);
        window.arrows("uur");
        window.key(Qt::Key_R);
        window.arrows("rrrr");
        VERIFY_HAS(window.texts(), "earlier game");
        window.arrows("u");
        QVERIFY(!window.texts().contains("earlier game"));
        window.relaunch();
        window.open(room);
        window.key(Qt::Key_Backspace, Qt::ControlModifier);
        window.arrows("r");
        QCOMPARE(window.moves(), "uuRR");
        window.key(Qt::Key_Backspace, ctrlShift);
        QCOMPARE(window.moves(), "rrrru");
    }

    void theGamesShowEachOtherAndJoinWhereTheOtherStands()
    {
        Window window;
        window.open(room);
        pullHalfWay(window);
        QCOMPARE(window.marked("mark-ghost-box"), "4,3");
        QCOMPARE(window.marked("mark-ghost-keeper"), "3,3");
        run(window, "ghosts");
        QCOMPARE(window.marked("mark-ghost-box"), "");
        window.arrows("uur");
        QCOMPARE(scoredMoves(window), "uuRRurD");
        QVERIFY(window.scores().at(0).help.empty());
        window.settle();
        VERIFY_HAS(window.texts(), "were joined");
        QCOMPARE(window.sprites(), window.freshSprites());
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "uuR");
    }

    void aMeetingWithAnEarlierPositionIsOnlyOffered()
    {
        Window window;
        window.open(room);
        window.arrows("uurrr");
        run(window, "reverse");
        QCOMPARE(window.marked("mark-ghost-box"), "6,3");
        window.click({4, 2});
        window.arrows("u");
        QVERIFY(window.scores().empty());
        window.press("Join them");
        QCOMPARE(scoredMoves(window), "uuRRurD");
    }

    void theHelpOfTheOtherHalfCountsAndIsNotTakenUnasked()
    {
        Window window;
        window.open(room);
        window.arrows("uurr");
        window.attempt().addHelp(Help::Hint);
        run(window, "reverse");
        window.click({4, 2});
        window.arrows("u");
        VERIFY_HAS(window.texts(), "had help");
        window.press("Join them");
        QCOMPARE(window.scores().at(0).help.text(), "hint");
    }

    void aClickGoesThroughABoxInOneUndoStep()
    {
        Window window;
        window.open(door);
        window.click({1, 2});
        QCOMPARE(window.marked("mark-walk"), "2,2 3,2 3,3 2,4 3,4 2,5 3,5");
        QCOMPARE(window.marked("mark-through"), "5,2 6,2 7,2 5,3 6,3 7,3 6,4 7,4");
        window.click({6, 3});
        QCOMPARE(window.board(), "########|#  #   #|#  $   #|#  ## @#|#. #####|####");
        QCOMPARE(window.marked("mark-walk"), "");
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "");

        window.key(Qt::Key_K, Qt::ControlModifier);
        window.arrows("rr");
        QCOMPARE(window.marked("mark-walk"), "2,2 3,2 2,3 3,3 2,4 3,4 2,5 3,5");
        window.key(Qt::Key_Home);
        run(window, "goThrough");
        QCOMPARE(window.marked("mark-through"), "");
        window.click({6, 3});
        QCOMPARE(window.moves(), "");
    }

    void deadSquaresAreMarkedAmongABoxsTargets()
    {
        Window window;
        window.open(room);
        window.click({2, 2});
        QCOMPARE(window.marked("mark-dead"), "");
        run(window, "deadSquares");
        QCOMPARE(window.marked("mark-reach"), "4,3 5,3 3,4 4,4 5,4");
        QCOMPARE(window.marked("mark-dead").split(' ').size(), 14);
    }

    void thePositionIsCopiedAndEdited()
    {
        Window window;
        window.open(room);
        window.arrows("uur");
        window.key(Qt::Key_T, Qt::ControlModifier);
        window.key(Qt::Key_P, ctrlShift);
        const QString position = "#######\n#     #\n# @$  #\n#   . #\n#     #\n#######\n";
        QCOMPARE(QGuiApplication::clipboard()->text(), position);
        run(window, "editPosition");
        const Draft draft = window.main().editor().document()->pack().levels.at(0);
        QCOMPARE(toQt(join(draft.rows, "\n") + '\n'), position);
        QCOMPARE(draft.about.title, "Room, move 3");
    }

    void theSolverGoesOnFromHere()
    {
        Window window;
        window.open(room);
        window.arrows("uuurd");
        window.key(Qt::Key_J, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.attempt().showsSolversGame(), 60'000);
        window.key(Qt::Key_End);
        QCOMPARE(window.moves(), "uuurDldRR");
    }

    void movesAreFoundAndCopiedByTheirNumbers()
    {
        Window window;
        window.open(room);
        window.arrows("uurrur");
        window.key(Qt::Key_G, ctrlShift);
        window.type("2");
        window.key(Qt::Key_Return);
        QCOMPARE(window.moves(), "uu");
        window.key(Qt::Key_M, ctrlShift);
        window.named<QSpinBox>("To move").setValue(5);
        window.press("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "RRu");
    }

    void aRunIsRecordedAndRepeatedAsOftenAsItFits()
    {
        Window window;
        window.open(shelves);
        window.key(Qt::Key_F7);
        VERIFY_HAS(window.notice(), "Record a run first");
        window.key(Qt::Key_F6);
        window.arrows("durr");
        window.key(Qt::Key_Z);
        VERIFY_HAS(window.texts(), "Recording a run: 3 move");
        window.press("Stop recording");
        window.key(Qt::Key_F7);
        QCOMPARE(window.moves(), "DurDur");
        window.key(Qt::Key_F7, Qt::ShiftModifier);
        window.named<QSpinBox>("Times").setValue(9);
        window.press("Repeat");
        QCOMPARE(window.moves(), "DurDurDurDur");
        window.key(Qt::Key_F7);
        VERIFY_HAS(window.notice(), "its move 1");
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "DurDur");
    }

    void aRunIsMirroredFollowsTheViewAndKeepsItsHelp()
    {
        Window window;
        window.open(shelves);
        window.attempt().addHelp(Help::Hint);
        window.key(Qt::Key_F6);
        window.arrows("dur");
        window.key(Qt::Key_F6);
        window.relaunch();
        window.open("#######\n#    @#\n# $$$$#\n#     #\n# ....#\n#######\n", 0, "mirrored.txt");
        window.key(Qt::Key_F7);
        VERIFY_HAS(window.texts(), "had help");
        VERIFY_HAS(window.named<QComboBox>("Direction").currentText(), "Left and right swapped (fits 4");
        window.press("Repeat");
        window.key(Qt::Key_F7);
        QCOMPARE(window.moves(), "DulDul");
        QCOMPARE(window.attempt().history().branch().help.text(), "hint");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.key(Qt::Key_F7);
        QCOMPARE(window.moves(), "DulDulDur");
    }

    void theViewIsRememberedByLevelAndTheRulersFollowIt()
    {
        Window window;
        const auto rulers = [&] {
            return window.stage().rulers().columns.join("") + ' ' + window.stage().rulers().rows.join("");
        };
        window.open(room + '\n' + door, 1);
        QCOMPARE(rulers(), " ");
        window.key(Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(rulers(), "ABCDEFG 123456");
        window.key(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(rulers(), "654321 ABCDEFG");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.key(Qt::Key_PageDown);
        QCOMPARE(rulers(), "ABCDEFGH 123456");
        window.relaunch();
        window.open(room + '\n' + door, 1);
        QCOMPARE(rulers(), "123456 ABCDEFG");
        run(window, "resetView");
        QCOMPARE(rulers(), "ABCDEFG 123456");
        window.openBundled("collapse", 1);
        QCOMPARE(rulers(), " ");
        QCOMPARE(sokoban::rulersFor({256, 1}, {}).columns.mid(25, 3).join(' '), "Z AA AB");
    }

    void theTimelineHasAFlagForEachBookmarkOnItsLine()
    {
        Window window;
        window.open(room);
        window.profile().settings().set(expertToolsSetting, true);
        window.arrows("uu");
        window.attempt().addBookmark("<b>Lined up");
        window.arrows("rr");
        window.press("Bookmark at move 2: <b>Lined up");
        QCOMPARE(window.moves(), "uu");
        QCOMPARE(window.attempt().history().branch().length(), 4);
        window.key(Qt::Key_Z);
        window.arrows("r");
        QVERIFY(!window.texts().contains("Bookmark at"));
    }

    void theDrawerListsOnlyTheToolsOfTheOpenGame()
    {
        Window window;
        const auto tools = [&] {
            window.pressInDrawer("Tools");
            auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
            QStringList ids;
            for (const QAction* const action : menu.actions()) {
                if (action->isVisible() && !action->isSeparator())
                    ids.append(action->objectName());
            }
            menu.close();
            return ids.join(' ');
        };
        window.open(room);
        VERIFY_HAS(tools(), "copyRange copyPosition editPosition recordRun");
        window.openBundled("collapse", 1);
        QCOMPARE(tools(), "goToMove copyRange");
    }
};

TERCET_TEST(ExpertToolsTest)

} // namespace experttoolstest

#include "experttoolstest.moc"

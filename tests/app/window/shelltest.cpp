#include "app/files/qttext.h"
#include "app/play/page/timeline.h"
#include "app/session/importer.h"
#include "app/session/session.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QListView>
#include <QSlider>
#include <QTableView>

namespace shelltest {

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;

namespace {

const std::string hall = "Hall\n\n#########\n#@  $  .#\n#       #\n#########\n";
const std::string closet = "\nCloset\n\n#####\n#@$.#\n#####\n";

std::string hallWay()
{
    return writeWay(played(levelOf(hall), "rrRRR").record, {"Ann"});
}

} // namespace

/// Pages, saves, scores and replays.
class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstStartLeadsToTheFirstLevelInOneClick()
    {
        const Window window;
        window.press("Play: Match-3, level 1");
        QCOMPARE(window.main().pages().page(), Page::Play);
        QCOMPARE(window.attempt().level().id(), bundledLevel("match3", 0)->id());
        window.key(Qt::Key_PageDown);
        window.key(Qt::Key_PageDown);
        window.key(Qt::Key_PageUp);
        QCOMPARE(window.attempt().level().id(), bundledLevel("match3", 1)->id());
    }

    void aLevelIsPickedFromTheMenuAndContinueGoesOn()
    {
        Window window;
        window.press("Sokoban");
        window.press("Show levels as a grid");
        const auto* const grid = qobject_cast<QListView*>(window.main().focusWidget());
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualRect(grid->model()->index(1, 0)).center());
        window.arrows("rrrdruuu");
        window.key(Qt::Key_R);
        window.arrows("rrdruuu");
        QCOMPARE(window.attempt().game().status(), Status::Won);
        window.relaunch();
        VERIFY_HAS(window.texts(), QString("1 of %1 solved").arg(journeySize("sokoban")));
        window.press("Continue: Sokoban, level 3");
        QCOMPARE(window.attempt().level().id(), bundledLevel("sokoban", 2)->id());
    }

    void aGameResumesWithItsRedoTailAndClock()
    {
        Window window;
        window.open(hall);
        window.arrows("rrr");
        QTRY_VERIFY(window.attempt().clock() > 50ms);
        window.key(Qt::Key_Z);
        window.relaunch();
        window.press("Continue");
        QCOMPARE(window.moves(), "rr");
        QVERIFY(window.attempt().history().branch().clock > 50ms);
        window.key(Qt::Key_Y);
        QCOMPARE(window.moves(), "rrR");
    }

    void aMoveReachesTheDiskWithoutQuitting()
    {
        Window window;
        window.open(hall);
        window.arrows("rd");
        // Another reader of the folder sees what a start after a kill would.
        Profile other(window.path("profile"), {});
        QTRY_VERIFY(other.saves().has(levelOf(hall)->id(), Variant::plain));
        QCOMPARE(other.saves().load(levelOf(hall)->id(), Variant::plain).value().history.record().moveText(),
                 "rd");
    }

    void theClockStopsWhileTheWindowIsInactive()
    {
        Window window;
        window.open(hall);
        window.arrows("r");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!window.main().isActiveWindow());
        const std::chrono::milliseconds stopped = window.attempt().clock();
        QTest::qWait(60);
        QCOMPARE(window.attempt().clock(), stopped);
        window.arrows("l");
        QTRY_VERIFY(window.attempt().clock() > stopped);
    }

    void namedSlotsSaveAndLoad()
    {
        Window window;
        window.open(hall);
        window.arrows("rr");
        window.key(Qt::Key_S, Qt::ControlModifier);
        window.type("Before the push");
        window.key(Qt::Key_Return);
        window.arrows("rd");
        window.relaunch();
        window.key(Qt::Key_L, Qt::ControlModifier);
        VERIFY_HAS(window.top().findChild<QListView*>()->model()->index(0, 0).data().toString(),
                   "Before the push\nSokoban, Hall: 2 moves, 0 pushes\n20");
        window.press("Load");
        QCOMPARE(window.moves(), "rr");
        window.key(Qt::Key_Z);
        QCOMPARE(window.moves(), "r");
    }

    void progressSurvivesARenamedAndReorderedPack()
    {
        Window window;
        window.open(hall + closet, 2);
        window.arrows("r");
        window.key(Qt::Key_PageUp);
        window.arrows("rd");
        window.open(closet + '\n' + toQt(hall).replace("Hall", "Lobby").toStdString(), 2, "other.sok");
        QCOMPARE(window.moves(), "rd");
        VERIFY_HAS(window.main().windowTitle(), "Lobby");
        window.key(Qt::Key_PageUp);
        VERIFY_HAS(window.texts(), "Solved");
    }

    void aReplayPlaysStepsSeeksAndNeverScores()
    {
        const Window window;
        writeFile(window.path("ann.way"), QByteArray::fromStdString(hallWay()));
        window.drop(window.path("ann.way"));
        VERIFY_HAS(window.texts(), "The file says: Ann, no help");
        window.key(Qt::Key_Space);
        window.arrows("rrl");
        QCOMPARE(window.moves(), "r");
        window.click({1, 2});
        auto* const slider = window.main().pages().playPage().timeline().findChild<QSlider*>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() * 3 / 5, 5});
        QCOMPARE(window.moves(), "rrR");
        window.press("Replay speed");
        VERIFY_HAS(window.texts(), "2\u00d7");
        window.press("Play or pause");
        QTRY_VERIFY(window.texts().contains("Replay: won"));
        QVERIFY(window.scores().empty());
        QVERIFY(!window.profile().progress().of(levelOf(hall)->id()).known);
    }

    void takingOverKeepsThePlayersOwnGame()
    {
        Window window;
        window.open(hall);
        window.arrows("drr");
        window.open(hallWay(), 0, "ann.way");
        window.arrows("rrr");
        window.press("Take over");
        QCOMPARE(window.moves(), "rrR");
        window.key(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(window.moves(), "drr");
        window.key(Qt::Key_Backspace, Qt::ControlModifier | Qt::ShiftModifier);
        window.arrows("rr");
        QCOMPARE(window.scores().at(0).help.text(), "replay");
        QCOMPARE(window.profile().saves().namedSaves().at(0).attempt.history.record().moveText(), "drr");
    }

    void scoresAreSortedFilteredAndWatched()
    {
        Window window;
        window.open(hall + closet);
        window.arrows("rrrrr");
        window.key(Qt::Key_PageDown);
        window.arrows("r");
        window.open("Pairs\n00\n11\n", 0, "grid.txt");
        window.click({0, 1});
        window.key(Qt::Key_Z);
        for (const Cell cell : {Cell{0, 0}, {0, 1}}) {
            window.click(cell);
            window.settle();
        }
        window.key(Qt::Key_Home, Qt::AltModifier);
        window.press("Scores");
        auto* const table = window.main().findChild<QTableView*>();
        const auto column = [&](int section) {
            QStringList cells;
            for (int row = 0; row < table->model()->rowCount(); ++row)
                cells.append(table->model()->index(row, section).data().toString().section(' ', 0, 0));
            return cells.join('|');
        };
        table->sortByColumn(6, Qt::DescendingOrder);
        QCOMPARE(column(3), "Hall|Pairs|Closet");
        QCOMPARE(column(9), "|undo|");
        window.press("Without help");
        QCOMPARE(column(3), "Hall|Closet");
        window.press("Watch");
        QCOMPARE(window.attempt().role(), Attempt::Role::Watching);
        QCOMPARE(window.attempt().history().branch().length(), 5);
    }

    void badInputIsExplainedAndLeavesTheGameUntouched()
    {
        Window window;
        window.open(hall);
        window.arrows("rd");
        const std::size_t packs = window.profile().library().packs().size();
        const std::vector<std::pair<QString, const char*>> files{
            {"#####\n#@@.#\n#####", "bad.txt, level 1, line 1, row 2, column 3: the level has 2 keepers"},
            {toQt(hallWay()).replace("rrRRR", "rru"),
             "bad.txt, line 17, move 3: the keeper cannot walk into the wall"},
            {toQt(hallWay()).replace("replay: 1", "replay: 9"), "bad.txt, line 1: format version 9"},
            {"<b>hello</b>", "bad.txt: no level found"}};
        for (const auto& [text, message] : files) {
            window.open(text.toStdString(), 0, "bad.txt");
            VERIFY_HAS(window.notice(), message);
        }
        window.main().importer().open(window.path("absent.sok"));
        VERIFY_HAS(window.notice(), "absent.sok: cannot be read");
        QCOMPARE(window.profile().library().packs().size(), packs);
        window.key(Qt::Key_Escape);
        QCOMPARE(window.notice(), "");
        window.arrows("r");
        QCOMPARE(window.moves(), "rdr");
    }

    void levelSelectSearchesFiltersAndGoesToANumber()
    {
        Window window;
        window.open(hall + closet + "\nBroken\n\n#####\n#@@.#\n#####\n\nLong hall\n\n#@$  .#\n", 2);
        window.arrows("r");
        window.key(Qt::Key_PageDown);
        VERIFY_HAS(window.main().windowTitle(), "Long hall");
        window.key(Qt::Key_Escape);
        const QAbstractItemModel* const levels =
            qobject_cast<QListView*>(window.main().focusWidget())->model();
        QCOMPARE(levels->rowCount(), 4);
        window.press("Filter");
        window.named<QComboBox>("Levels to show").setCurrentText("Not solved");
        QCOMPARE(levels->rowCount(), 2);
        window.key(Qt::Key_F, Qt::ControlModifier);
        window.type("HALL");
        QCOMPARE(levels->rowCount(), 2);
        window.key(Qt::Key_G, Qt::ControlModifier);
        window.type("2");
        window.key(Qt::Key_Return);
        VERIFY_HAS(window.main().windowTitle(), "Closet");
        QCOMPARE(window.moves(), "");
    }
};

TERCET_TEST(ShellTest)

} // namespace shelltest

#include "shelltest.moc"

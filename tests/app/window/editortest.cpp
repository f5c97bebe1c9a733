#include "app/editor/editorpage.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/session/importer.h"
#include "app/session/session.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"
#include "core/game/generator.h"
#include "tests/support/editing.h"

#include <QListView>

namespace editortest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Test-plays and saves the level, starts the program anew, and wins it from level select.
void proveSaveAndWin(Window& window, const QString& mode, const std::function<void()>& win)
{
    window.key(Qt::Key_F5);
    win();
    window.settle();
    VERIFY_HAS(window.texts(), "holds this win as a proof");
    window.key(Qt::Key_F5);
    QCOMPARE(window.main().pages().page(), Page::Editor);
    QVERIFY(documentOf(window).proof());
    QVERIFY(window.scores().empty());
    window.key(Qt::Key_S, Qt::ControlModifier);
    window.waitForDisk();

    window.relaunch();
    window.press(mode);
    window.press("Library");
    const QListView& levels = window.named<QListView>("Levels");
    QTest::mouseClick(levels.viewport(), Qt::LeftButton, {},
                      levels.visualRect(levels.model()->index(0, 0)).center());
    QCOMPARE(window.main().pages().packOnShow()->pack().levels.at(0).games.size(), 1U);
    win();
    QCOMPARE(window.scores().at(0).status, Status::Won);
    QCOMPARE(window.scores().at(0).packTitle, "My " + mode + " levels");
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("svg")); }

    void aSokobanLevelIsDrawnProvedSavedAndWon()
    {
        Window window;
        drawCorridor(window);
        paint(window, "Wall", {2, 4}, Cell{8, 4});
        VERIFY_HAS(sheetOf(window), "#@$ .   #");
        proveSaveAndWin(window, "Sokoban", [&] { window.arrows("rr"); });
    }

    void aCollapseLevelIsDrawnProvedSavedAndWon()
    {
        Window window;
        startPack(window, 2);
        paint(window, "red heart", {0, 5}, Cell{3, 5});
        paint(window, "blue circle", {0, 4}, Cell{1, 4});
        proveSaveAndWin(window, "Collapse", [&] {
            window.click({0, 4});
            window.settle();
            window.click({0, 5});
        });
    }

    void aMatch3LevelIsDrawnProvedSavedAndWon()
    {
        Window window;
        startPack(window, 0);
        paint(window, "red heart", {0, 7}, Cell{1, 7});
        paint(window, "red heart", {3, 7});
        paint(window, "blue circle", {2, 7});
        window.click({0, 0}, Qt::RightButton);
        typeNumber(window, "Score", 100);
        QCOMPARE(sheetOf(window).left(2) + sheetOf(window).right(8), "#?0010????");
        proveSaveAndWin(window, "Match-3", [&] { window.drag({3, 7}, {2, 7}); });
    }

    void shapesSelectionsAndTurnsAreAStepEach()
    {
        const Window window;
        startPack(window, 2);
        typeNumber(window, "Columns", 4);
        typeNumber(window, "Rows", 3);
        window.main().pages().editorPage().setFocus();
        QStringList steps{sheetOf(window)};
        const auto expect = [&](const QString& rows) {
            QCOMPARE(sheetOf(window), rows);
            steps.append(rows);
        };
        window.press("Rectangle (R)");
        window.drag({0, 0}, {2, 2});
        expect("000.|0.0.|000.");
        window.press("Fill (F)");
        paint(window, "blue circle", {3, 1});
        expect("0001|0.01|0001");
        window.press("Line (L)");
        paint(window, "green square", {0, 0}, Cell{2, 2});
        expect("2001|0201|0021");
        window.press("Select and move (S)");
        window.drag({0, 0}, {1, 0});
        window.key(Qt::Key_C, Qt::ControlModifier);
        window.drag({0, 0}, {2, 1});
        expect("..01|0220|0021");
        window.click({0, 2});
        window.key(Qt::Key_V, Qt::ControlModifier);
        expect("..01|0220|2021");
        window.key(Qt::Key_B);
        window.key(Qt::Key_M);
        expect("10..|0220|1202");
        window.key(Qt::Key_T);
        expect("101|220|02.|20.");
        for (steps.removeLast(); !steps.isEmpty(); steps.removeLast()) {
            window.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(sheetOf(window), steps.last());
        }
    }

    void theKeyboardAloneDrawsALevel()
    {
        const Window window;
        startPack(window, 1);
        window.arrows("rrdd");
        for (const Qt::Key brush : {Qt::Key_4, Qt::Key_2, Qt::Key_3}) {
            window.key(brush);
            window.key(Qt::Key_Space);
            window.arrows("r");
        }
        window.arrows("l");
        VERIFY_HAS(sheetOf(window), "#@$.    #");
        VERIFY_HAS(window.texts(), "Column 5, row 3: Goal");
    }

    void problemsShowOnTheBoardAndTheSolverAnswers()
    {
        const Window window;
        drawCorridor(window);
        QTRY_VERIFY_WITH_TIMEOUT(window.texts().contains("Suggested: par 2"), 60'000);
        window.press("Keep this win");
        paint(window, "Wall", {7, 5});
        QVERIFY(documentOf(window).proof());
        paint(window, "Wall", {4, 2});
        QVERIFY(documentOf(window).draft().games.empty());

        paint(window, "Box", {8, 2});
        VERIFY_HAS(window.texts(), "Boxes (2) and goals (1) must be equal in number.");
        window.click({3, 2}, Qt::RightButton);
        VERIFY_HAS(window.texts(), "A box is on a dead square");
        QCOMPARE(window.marked("mark-deadlock"), "9,3");
    }

    void levelsAreAddedDuplicatedMovedAndDeleted()
    {
        const Window window;
        drawCorridor(window);
        const QString corridor = sheetOf(window);
        window.press("Duplicate the level");
        window.press("Add a level");
        window.press("Move the level up");
        window.press("Move the level up");
        QCOMPARE(documentOf(window).current(), 0);
        window.press("Delete the level");
        QCOMPARE(documentOf(window).size(), 2);
        QCOMPARE(sheetOf(window), corridor);
        window.press("Add random levels");
        window.arrows("u");
        window.press("Generate");
        QTRY_COMPARE_WITH_TIMEOUT(documentOf(window).size(), 3, 120'000);
        QVERIFY(documentOf(window).proof());
    }

    void closingAsksAndQuittingKeepsUnfinishedWork()
    {
        Window window;
        startPack(window, 1);
        paint(window, "Box", {3, 2});
        const QString unfinished = "|# $     #|";
        QVERIFY(!window.main().close());
        window.press("Cancel");
        window.relaunch();
        VERIFY_HAS(window.notice(), "has kept your unsaved work");
        startPack(window, 0);
        VERIFY_HAS(sheetOf(window), unfinished);

        window.press("\u2039 Close");
        window.press("Save");
        window.waitForDisk();
        QCOMPARE(window.main().pages().page(), Page::Levels);
        VERIFY_HAS(toQt(join(window.main().pages().packOnShow()->pack().levels.at(0).rows, "|")), unfinished);
        window.relaunch();
        QVERIFY(!window.main().editor().hasOrphan());
    }

    void aPackThatChangedOnDiskIsNotOverwrittenSilently()
    {
        const Window window;
        drawCorridor(window);
        window.press("Save");
        window.waitForDisk();
        const QString path =
            window.path("profile/packs/" + window.profile().library().packs().back().id + ".pack");
        const QByteArray theirs = readFile(path).replace("My Sokoban", "Their");
        writeFile(path, theirs);
        paint(window, "Wall", {7, 5});
        window.press("Save");
        window.waitForDisk();
        QCOMPARE(readFile(path), theirs);
        window.press("Save as a new pack");
        window.waitForDisk();
        QCOMPARE(readFile(path), theirs);
        QCOMPARE(std::ranges::count_if(window.profile().library().packs(), &PackInfo::isOwn), 2);
    }

    void aCopyOfABundledLevelIsSharedWithOrWithoutItsSolution()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        for (const std::size_t solutions : {0, 1}) {
            window.main().editor().share();
            if (solutions > 0)
                window.press("With the");
            window.press("Choose a file");
            const QString path = window.path(QString("shared%1.tercet").arg(solutions));
            window.chooseFile(path);
            const Draft shared = packOf(viewOf(readFile(path))).levels.at(0);
            QCOMPARE(shared.games.size(), solutions);
            QCOMPARE(shared.guidance, bundledLevel("sokoban", 0)->draft().guidance);
            QVERIFY(find(shared.fields, "par") != nullptr);
        }
    }

    void winningTheDailyPuzzleStartsAStreak()
    {
        const Window window;
        window.press("Daily puzzles");
        window.press("Play Collapse");
        QTRY_COMPARE_WITH_TIMEOUT(window.main().pages().page(), Page::Play, 120'000);
        const LevelPtr level = window.attempt().history().level();
        const QDate today = QDate::currentDate();
        const Pack daily =
            generatePack(level->mode(), dailyRequest(today.year(), today.month(), today.day()), {});
        QVERIFY(
            window.attempt().play(importGame(level, daily.levels.at(0).games.at(0)).replayed.record.moves));
        window.key(Qt::Key_Home, Qt::AltModifier);
        window.press("Daily puzzles");
        VERIFY_HAS(window.texts(), "Play Collapse | Won\n1 day in a row");
    }
};

TERCET_TEST(EditorTest)

} // namespace editortest

#include "editortest.moc"

#include "app/pages/levelgrid.h"
#include "app/pages/library/packtree.h"
#include "app/widgets/numberbox.h"
#include "tests/support/libraries.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace librarytest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* room = "#######\n#     #\n# $   #\n#   . #\n#@  ###\n#####\n";

void finishImport(const Window& window)
{
    QTRY_VERIFY_WITH_TIMEOUT(!window.main().importer().isBusy(), 60'000);
}

/// Drops a folder with 12 rooms in three packs, the room with its solution, and the room mirrored.
void dropFolder(const Window& window)
{
    writeCollections(window.path("mine"), 3, 12);
    writeFile(window.path("mine/solved.sok"), "; Crooked\n" + QByteArray(room) +
                                                  "\nSolution\nuuRRurD\n\n; Its twin\n" +
                                                  turnedBoard(room, {0, true}));
    writeFile(window.path("mine/notes.txt"), "Read me");
    window.drop(window.path("mine"));
    finishImport(window);
}

PackTree& treeIn(const Window& window)
{
    return window.named<PackTree>("Packs");
}

QTreeWidgetItem& rowNamed(const Window& window, const QString& title)
{
    const QList<QTreeWidgetItem*> rows = treeIn(window).findItems(title, Qt::MatchRecursive);
    if (rows.size() != 1)
        throw std::runtime_error("no one row is named " + title.toStdString());
    return *rows.front();
}

void choose(const Window& window, const QString& title)
{
    treeIn(window).setFocus();
    treeIn(window).setCurrentItem(&rowNamed(window, title));
}

int cardsIn(const Window& window)
{
    return window.named<LevelGrid>("Levels").model()->rowCount();
}

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFolderEndsInASummaryAndATree()
    {
        const Window window;
        dropFolder(window);
        VERIFY_HAS(window.texts(), "14 levels in 4 packs.");
        VERIFY_HAS(window.named<QPlainTextEdit>("Files left out").toPlainText(), "notes.txt");
        window.press("Close");
        QCOMPARE(rowNamed(window, "Collection 2").parent()->text(0), "part 1");
        QCOMPARE(rowNamed(window, "mine").data(0, Qt::AccessibleDescriptionRole).toString(),
                 "2 of 14 levels solved");
        choose(window, "mine");
        QCOMPARE(cardsIn(window), 14);
    }

    void packsAndFoldersAreRenamedAndRemovedInPlace()
    {
        Window window;
        dropFolder(window);
        window.press("Close");
        for (const auto& [before, after] : {std::pair{"Collection 1", "Zoo<b>"}, {"part 1", "Easy"}}) {
            choose(window, before);
            window.key(Qt::Key_F2);
            window.type(after);
            window.key(Qt::Key_Return);
            QTRY_VERIFY(!treeIn(window).findItems(after, Qt::MatchRecursive).isEmpty());
        }
        window.relaunch();
        window.main().pages().showLibrary();
        QCOMPARE(rowNamed(window, "Easy").child(2)->text(0), "Zoo<b>");

        choose(window, "Easy");
        window.key(Qt::Key_Delete);
        VERIFY_HAS(window.texts(), "with its 3 packs");
        window.press("Remove");
        QCOMPARE(rowNamed(window, "mine").childCount(), 1);

        choose(window, "The Warehouse");
        window.key(Qt::Key_Delete);
        QCOMPARE(&window.top(), &window.main());
    }

    void aSearchLeadsToOtherPacksAndIsStillThereAfterAGame()
    {
        const Window window;
        dropFolder(window);
        window.press("Close");
        choose(window, "solved");
        window.key(Qt::Key_F, Qt::ControlModifier);
        window.type("collection room 11");
        QCOMPARE(cardsIn(window), 0);
        window.press("1 in all packs");
        QCOMPARE(cardsIn(window), 1);
        window.key(Qt::Key_Return);
        VERIFY_HAS(window.main().windowTitle(), "Room 11");
        window.key(Qt::Key_Escape);
        VERIFY_HAS(window.texts(), "All packs");
        QCOMPARE(cardsIn(window), 1);
    }

    void theNextUnsolvedLevelKeepsToTheFilter()
    {
        const Window window;
        dropFolder(window);
        window.press("Close");
        choose(window, "mine");
        window.press("Filter");
        window.named<NumberBox>("Boxes, at most").setNumber(1);
        QCOMPARE(cardsIn(window), 2);
        window.named<QComboBox>("Levels to show").setCurrentText("Not solved");
        QCOMPARE(cardsIn(window), 0);
        window.named<QComboBox>("Levels to show").setCurrentText("Not solved by me");
        window.key(Qt::Key_PageDown, Qt::ControlModifier);
        VERIFY_HAS(window.main().windowTitle(), "Crooked");

        // A win of it is one of its twin too, so the way leads on to the first pack.
        window.arrows("uurrurd");
        window.key(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(window.main().session().packLevel().pack->info().bundled);
    }

    void anOfferIsTakenByItsButtonOrItsKey()
    {
        const Window window;
        window.paste(room);
        window.paste("uuRRuuu");
        window.key(Qt::Key_Escape);
        QVERIFY(!window.texts().contains("Play the first"));
        window.paste("uuRRuuu");
        window.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(window.moves(), "uuRRu");
        QCOMPARE(window.notice(), "");
    }

    void aScreenshotIsTakenFromADropAndFromTheCommandLine()
    {
        const Window window;
        window.paste(room);
        QVERIFY(window.main().grab().save(window.path("shot.png")));
        window.drop(window.path("shot.png"));
        QVERIFY(&window.top() != &window.main());
        const QString title = window.top().windowTitle();
        VERIFY_HAS(title, "Picture");
        window.top().close();
        window.main().importer().open(window.path("shot.png"), 0);
        QCOMPARE(window.top().windowTitle(), title);
        QCOMPARE(window.notice(), "");
    }

    void aMapInDigitsAsksForItsSymbolsAndRemembersThem()
    {
        Window window;
        window.drop(sourcePath("tests/cases/digit-sokoban.map"));
        window.key(Qt::Key_Return);
        QCOMPARE(window.attempt().level().mode().name(), "sokoban");
        const QString board = window.board();
        window.relaunch();
        window.main().session().continueGame();
        QCOMPARE(window.board(), board);
        window.drop(sourcePath("tests/cases/digit-sokoban.map"));
        QCOMPARE(&window.top(), &window.main());
    }

    void allBestSolutionsAreExportedFromTheMenu()
    {
        const Window window;
        dropFolder(window);
        window.press("Close");
        QDir().mkpath(window.path("out"));
        window.main().services().commands.trigger("exportSolutions");
        window.chooseFile(window.path("out"));
        QTRY_VERIFY_WITH_TIMEOUT(window.notice().contains("The best solutions of 2 levels"), 60'000);
    }
};

TERCET_TEST(LibraryTest)

} // namespace librarytest

#include "librarytest.moc"

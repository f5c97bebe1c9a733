#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/play/commands.h"
#include "app/session/importer.h"
#include "core/catalog/way.h"
#include "tests/support/editing.h"

#include <QTableView>

namespace classtest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// "uRR" wins. In "uRdrU" the second push puts the box against the wall.
constexpr const char* classroom = "#######\n#     #\n# $ . #\n#@    #\n#######\n";

QTableView& tableOf(const Window& window)
{
    return window.named<QTableView>("Results");
}

QString rowOf(const Window& window, int row)
{
    const QAbstractItemModel* const model = tableOf(window).model();
    QStringList cells{model->headerData(row, Qt::Vertical).toString()};
    for (int column = 0; column < model->columnCount(); ++column)
        cells.append(model->index(row, column).data().toString());
    return cells.join('|');
}

/// A pupil on a computer of their own, who has not changed their name.
void playAndHandIn(const QString& keys, const QString& path)
{
    Window pupil;
    pupil.open(classroom);
    pupil.arrows(keys);
    pupil.main().services().commands.trigger("handIn");
    pupil.press("Choose a file");
    pupil.chooseFile(path);
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void pupilsOfOneNameStayApartAndTheTableSaysWhereMostWentWrong()
    {
        const QTemporaryDir folder;
        playAndHandIn("urr", folder.filePath("a.tercet-games"));
        playAndHandIn("urdru", folder.filePath("b.tercet-games"));
        playAndHandIn("urdru", folder.filePath("c.tercet-games"));
        QFile::copy(folder.filePath("a.tercet-games"), folder.filePath("a again.tercet-games"));

        const Window window;
        window.main().importer().open(folder.path());
        TRY_HAS(window.texts(), "playing the moves again");
        TRY_HAS(rowOf(window, 4), "Most went wrong at||||Column 4, row 2\n2 pupils");
        QCOMPARE(rowOf(window, 3), "Won by||||1 of 3");
        QVERIFY(rowOf(window, 0).section('|', 0, 0) != rowOf(window, 1).section('|', 0, 0));

        tableOf(window).setCurrentIndex(tableOf(window).model()->index(4, 3));
        window.press("Review");
        QCOMPARE(window.main().pages().page(), Page::Review);
        window.press("Back to the table");
        tableOf(window).setCurrentIndex(tableOf(window).model()->index(4, 3));
        window.press("Watch");
        QCOMPARE(window.main().pages().page(), Page::Play);
        QCOMPARE(window.attempt().history().branch().length(), 5);
        QVERIFY(window.scores().empty());
    }

    void aFolderOfReplaysGivesATableAndACsvOfPlainText()
    {
        const Window window;
        const LevelPtr level = bundledLevel("sokoban", 0);
        const auto hand = [&](const QString& name, const char* player, const char* moves) {
            writeFile(window.path("class/" + name),
                      QByteArray::fromStdString(writeWay(played(level, moves).record, {player})));
        };
        hand("1.way", "=SUM(A1)", "udrRRR");
        hand("2.way", "=SUM(A1)", "rRRR");
        hand("3.way", "Bo", "rR");
        writeFile(window.path("class/4.way"), "nonsense");
        window.main().importer().open(window.path("class"));
        TRY_HAS(window.texts(), "1 game or file left out");
        VERIFY_HAS(rowOf(window, 0), "=SUM(A1)|1 of 1|3||");
        VERIFY_HAS(rowOf(window, 0), "2 games\n4 moves, 3 pushes");
        VERIFY_HAS(rowOf(window, 1), "Bo|0 of 1|0||Unfinished");
        window.press("Export as CSV");
        window.chooseFile(window.path("results.csv"));
        VERIFY_HAS(readFile(window.path("results.csv")), "\n\"'=SUM(A1)\",\"Clocking In\"");
    }

    void aPackThatIsSharedWithoutHintsOffersNoneToItsPlayers()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("test.tercet");
        {
            const Window teacher;
            drawCorridor(teacher);
            teacher.main().editor().share();
            teacher.press("Allow");
            teacher.press("Choose a file");
            teacher.chooseFile(path);
        }
        QVERIFY(!packOf(viewOf(readFile(path))).allowsHints);

        Window pupil;
        for (const bool isAllowed : {false, true}) {
            pupil.open(isAllowed ? classroom : readFile(path).toStdString(), 0,
                       isAllowed ? "a.txt" : "b.tercet");
            pupil.arrows(isAllowed ? "ur" : "r");
            for (const char* const command : {"hint", "solve", "review"})
                QCOMPARE(pupil.main().services().commands.action(command).isEnabled(), isAllowed);
        }
    }
};

TERCET_TEST(ClassTest)

} // namespace classtest

#include "classtest.moc"

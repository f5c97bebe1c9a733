#include "app/pages/dialogs/optimisealldialog.h"
#include "app/session/session.h"
#include "app/widgets/numberbox.h"
#include "core/base/text.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QListWidget>
#include <QTableView>

namespace solutionstest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr int searchPatience = 60'000;
const std::string hall = "########\n#      #\n#@$  . #\n#      #\n########\n";

QTableView& tableIn(const Window& window)
{
    return *window.top().findChild<QTableView*>();
}

/// Each row without its date.
QStringList rowsIn(const Window& window)
{
    const QAbstractItemModel& model = *tableIn(window).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column + 1 < model.columnCount(); ++column)
            cells.append(model.index(row, column).data().toString().replace("\u2605 ", "*"));
        rows.append(cells.join('|'));
    }
    return rows;
}

QString namesIn(const Window& window)
{
    QStringList names;
    for (const QString& row : rowsIn(window))
        names.append(row.section('|', 0, 0));
    return names.join(' ');
}

void toggle(const Window& window, const QString& text)
{
    for (QCheckBox* const box : window.top().findChildren<QCheckBox*>()) {
        if (box->text() == text)
            box->click();
    }
}

void waitFor(const Window& window, const QString& text)
{
    QTRY_VERIFY2_WITH_TIMEOUT(window.texts().contains(text), qPrintable(window.texts()), searchPatience);
}

std::vector<ScoreEntry> storedIn(const Window& window)
{
    return window.profile().scores().solutions({});
}

} // namespace

/// The table under Replays, and the optimiser in the window.
class SolutionsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableCountsNamesMarksAndSorts()
    {
        Window window;
        window.profile().renamePlayer("Ann");
        window.open(
            hall +
                "\nSolution A\nRRurrdLulldRR\n\nSolver: YASS\n\nSolution B\nudududududududRRR\n\nHalf\nR\n",
            0, "theirs.sok");
        window.arrows("udududududududududrrr");
        window.main().services().commands.trigger("solutions");
        QTRY_COMPARE(
            rowsIn(window),
            QStringList({"Solution B|theirs.sok|17|*3|1|1|1|15", "Solution|Ann|21|3|1|1|1|19",
                         "Solution A|YASS|*13|5|3|1|3|9", "Half \u00b7 unfinished|theirs.sok|1|1|1|1|1|1"}));
        const auto isBold = [&](int row, int column) {
            return tableIn(window).model()->index(row, column).data(Qt::FontRole).value<QFont>().bold();
        };
        QVERIFY(isBold(2, 7) && !isBold(0, 7) && !isBold(3, 7) && isBold(0, 4) && !isBold(2, 4));

        const QHeaderView& header = *tableIn(window).horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(7) + 20, 10});
        QCOMPARE(namesIn(window), "Solution A Solution B Solution Half \u00b7 unfinished");
        window.key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(rowsIn(window).first().contains("Ann") && rowsIn(window).last().contains("YASS"));
        window.key(Qt::Key_2, Qt::ControlModifier);
        VERIFY_HAS(rowsIn(window).first(), "YASS");

        // The game that was chosen still is.
        window.key(Qt::Key_Return);
        QCOMPARE(window.main().session().way().record.moveText(), "udududududududRRR");
    }

    void anotherGameHasItsOwnColumnsAndNoOptimiser()
    {
        Window window;
        window.profile().renamePlayer("Ann");
        window.open("000\n");
        window.click({0, 0});
        window.settle();
        window.main().services().commands.trigger("solutions");
        QTRY_COMPARE(rowsIn(window), QStringList{"Solution|Ann|*1|*1,001"});
        QVERIFY(!window.texts().contains("Fewer"));
    }

    void manySolutionsAreReadAfterTheDialogHasOpened()
    {
        Window window;
        std::string text = hall;
        for (int detours = 1; detours <= 200; ++detours)
            text += "\nSolution\n" + std::to_string(detours) + "(ud)RRR\n";
        window.open(text, 0, "many.sok");
        window.main().services().commands.trigger("solutions");
        QCOMPARE(rowsIn(window).last(), "Solution||403|3||||");
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(window).last(), "Solution|many.sok|403|3|1|1|1|401", searchPatience);
    }

    void aRangeOfTheChosenSolutionIsShortened()
    {
        Window window;
        window.open(hall + "\nSolution by Ann\nudRududRudR\n\nSolution by Bo\nRRurrdLulldRR\n");
        window.main().services().commands.trigger("solutions");
        toggle(window, "Only from move");
        window.named<NumberBox>("First move").setNumber(4);
        window.named<NumberBox>("Last move").setNumber(8);
        window.press("Fewer moves");
        waitFor(window, "Down to 7 moves, 3 pushes. That is the best possible for these moves.");
        QTRY_VERIFY(rowsIn(window).first().startsWith("Optimised for moves|Optimiser, from Ann|*7|*3"));
        QCOMPARE(rowsIn(window).size(), 3);
        window.press("Watch");
        QCOMPARE(window.main().session().way().record.moveText(), "udRRudR");
    }

    void theOtherSolutionsCanBeLeftOut()
    {
        Window window;
        window.open(hall + "\nSolution by Ann\nudRRR\n\nSolution by Bo\nRRurrdLulldRR\n\nHalf\nR\n");
        window.main().services().commands.trigger("solutions");
        toggle(window, "Start from all solutions");
        tableIn(window).selectRow(2);
        window.press("Fewer pushes");
        VERIFY_HAS(window.texts(), "Only a solution can be shortened.");
        tableIn(window).selectRow(1);
        window.press("Fewer pushes");
        waitFor(window, "Down to 3 moves, 3 pushes. That is the best possible.");
        QTRY_VERIFY(rowsIn(window).first().startsWith("Optimised for pushes|Optimiser, from Bo|"));
        window.press("Fewer moves");
        waitFor(window, "No shorter solution was found. That is the best possible.");
        QCOMPARE(rowsIn(window).size(), 4);
    }

    void eachFindIsStoredAtOnceAndReplacesTheLast()
    {
        NEED_DATA();
        Window window;
        const Draft draft = dataPack("sokoban/solutions/xsokoban-festival.sok").levels.at(9);
        window.open(join(draft.rows, "\n") + "\n\nSolution\n" + draft.games.at(0).moves + '\n');
        window.main().services().commands.trigger("solutions");
        std::vector<ScoreEntry> finds;
        const auto watch = connect(&window.profile(), &Profile::progressChanged,
                                   [&] { finds.push_back(storedIn(window).back()); });
        window.press("Fewer moves");
        QTRY_VERIFY_WITH_TIMEOUT(finds.size() >= 3, searchPatience);
        VERIFY_HAS(window.texts(), "Searching");
        window.press("Close");
        disconnect(watch);

        window.relaunch();
        const std::vector<ScoreEntry> stored = storedIn(window);
        QCOMPARE(stored.front().name, "Solution");
        QCOMPARE(stored.back().id, finds.back().id);
        // Beside these two, only a find with the fewest pushes may stay.
        QCOMPARE_LE(stored.size(), 3U);
        const auto pushes = [](const ScoreEntry& entry) { return entry.counters.measured; };
        QCOMPARE_LE(pushes(std::ranges::min(stored, {}, pushes)),
                    pushes(std::ranges::min(finds, {}, pushes)));
    }

    void aPackIsOptimisedWithItsTotals()
    {
        Window window;
        window.open(hall +
                    "\nSolution\nRRurrdLulldRR\n\n#####\n#@$.#\n#####\n\n#####\n#@@.#\n#####\n\n"
                    "######\n#@ $.#\n######\n\nSolution\nrlrR\n\n######\n#@$ .#\n######\n\nSolution\nRR\n");
        (new OptimiseAllDialog(&window.main(), window.main().services(), window.main().session().solutions(),
                               window.main().pages().packOnShow()))
            ->open();
        window.press("Fewer pushes");
        waitFor(window, "Done: nothing is left to try.");
        VERIFY_HAS(window.texts(), "improved \u00b7 Moves saved: 12 \u00b7 Pushes saved: 2");
        const QListWidget& list = *window.top().findChild<QListWidget*>();
        QCOMPARE(list.count(), 3);
        QCOMPARE(list.item(0)->text(),
                 "Level 1\n13 moves, 5 pushes \u2192 3 moves, 3 pushes \u00b7 the best possible");
        QCOMPARE(list.item(2)->text(), "Level 5\n2 moves, 2 pushes \u00b7 the best possible");
        QCOMPARE(storedIn(window).size(), 5U);
        QVERIFY(window.scores().empty());
    }
};

TERCET_TEST(SolutionsTest)

} // namespace solutionstest

#include "solutionstest.moc"

#include "app/cli/run.h"
#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/files/results.h"
#include "core/catalog/modes.h"
#include "tests/support/lamps/rules.h"
#include "tests/support/lamps/ui.h"
#include "tests/support/window.h"

#include <QMenu>
#include <QScopeGuard>
#include <QTabWidget>
#include <QTableView>

#include <iostream>
#include <sstream>

namespace fourthmodetest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Clicking both ends wins it, with four flips.
constexpr const char* street = "LAMPS\n1111\n";

ModeUis withLamps()
{
    ModeUis modes = builtInModes();
    modes.add(lamps::makeUi());
    return modes;
}

/// The exit status and all output of tercet-cli, run within this program so that it knows the fourth game.
QString runCli(const QStringList& arguments)
{
    const std::ostringstream output;
    const auto restore =
        qScopeGuard([out = std::cout.rdbuf(output.rdbuf()), err = std::cerr.rdbuf(output.rdbuf())] {
            std::cout.rdbuf(out);
            std::cerr.rdbuf(err);
        });
    const int status = cli::run(arguments);
    return QString::number(status) + ' ' + toQt(output.str());
}

bool isInMenus(const Window& window, const QString& text)
{
    return std::ranges::any_of(window.main().findChildren<QMenu*>(), [&](const QMenu* menu) {
        return std::ranges::any_of(menu->actions(), [&](const QAction* action) {
            return action->isVisible() && action->text() == text;
        });
    });
}

} // namespace

class FourthModeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addMode(lamps::descriptor()); }

    void itIsPlayedUndoneSavedAndScored()
    {
        Window window(withLamps);
        window.open(street);
        window.click({1, 0});
        QCOMPARE(window.board(), "0001");
        QCOMPARE(window.sprites(), window.freshSprites());
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.board(), "1111");
        window.click({0, 0});

        window.relaunch();
        window.press("Continue: Lamps");
        QCOMPARE(window.board(), "0011");
        window.click({3, 0});
        QCOMPARE(window.scores().at(0).mode, "lamps");
        QCOMPARE(window.scores().at(0).counters, Counters(2, 4));
        VERIFY_HAS(window.texts(), "Good night.");

        window.key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        const QAbstractItemModel& table = *window.named<QTableView>("Scores").model();
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column)
            cells.append(table.headerData(column, Qt::Horizontal).toString() + '=' +
                         table.index(0, column).data().toString());
        VERIFY_HAS(cells.join(' '), "Result=Won Score= Moves=2 Pushes= Flips=4");
    }

    void itsGamesAreRankedByItsOwnMeasure()
    {
        Window window(withLamps);
        window.open(street);
        for (const int column : {1, 1, 0, 3})
            window.click({column, 0});
        window.press("Retry");
        window.click({0, 0});
        window.click({3, 0});
        VERIFY_HAS(window.texts(), "A new best!");
        const LevelId level = window.attempt().level().id();
        window.relaunch();
        QCOMPARE(window.profile().progress().of(level).own.value().byMeasure, Counters(2, 4));
        const QString csv = toQt(writeCsv(must(readResults(window.profile().replayFolder())).outcomes));
        VERIFY_HAS(csv, ",file,flips\r\n");
        VERIFY_HAS(csv, ".way\",4\r\n");
    }

    void itsVariantIsSavedAndItsReplayPlaysElsewhere()
    {
        Window window(withLamps);
        window.open("LAMPS\n0000\n");
        window.main().session().switchTo(lamps::dawnPlay);
        window.click({0, 0});
        window.relaunch();
        window.press("Continue: Lamps");
        window.click({3, 0});
        QCOMPARE(window.scores().at(0).variant, lamps::dawnPlay);
        const std::string way = writeWay(window.main().session().way().record, {});

        Window elsewhere(withLamps);
        elsewhere.open(way, 0, "dawn.way");
        elsewhere.key(Qt::Key_End);
        QCOMPARE(elsewhere.board(), "1111");
        VERIFY_HAS(elsewhere.texts(), "Replay: won");
    }

    void itIsEdited()
    {
        const Window window(withLamps);
        window.press("Level editor");
        window.arrows("ddd");
        window.press("Open");
        for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}})
            window.click(cell);
        QTRY_VERIFY(window.texts().contains("Solver: 1 move, 3 flips"));
        window.key(Qt::Key_F5);
        window.click({0, 0});
        window.key(Qt::Key_F5);
        window.key(Qt::Key_S, Qt::ControlModifier);
        window.waitForDisk();

        Library& library = window.profile().library();
        const Pack saved = library.open(library.packs().back().id)->pack();
        QCOMPARE(saved.levels.at(0).games.at(0).moves, "1,1");
        Warnings warnings;
        QCOMPARE(must(writePack(saved, ".lamps", warnings)), "LAMPS\n110/100\n");
    }

    void itsOneEntryGivesACommandItsKeysMenuItemAndButton()
    {
        Window window(withLamps);
        window.openBundled("sokoban", 1);
        QVERIFY(!isInMenus(window, "Click the Corner"));
        window.key(Qt::Key_K);
        QCOMPARE(window.moves(), "");

        window.open(street);
        QVERIFY(isInMenus(window, "Click the Corner"));
        window.key(Qt::Key_K);
        window.key(Qt::Key_K, Qt::ControlModifier);
        window.press("Corner lamp");
        QCOMPARE(window.moves(), "1,1 1,1 1,1");

        window.key(Qt::Key_Comma, Qt::ControlModifier);
        window.top().findChild<QTabWidget*>()->setCurrentIndex(2);
        window.press("Corner, key 1");
        window.key(Qt::Key_X);
        window.key(Qt::Key_Escape);
        window.type("kx");
        QCOMPARE(window.moves(), "1,1 1,1 1,1 1,1");
    }

    void theCommandLineKnowsIt()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("street.lamps");
        const QString way = folder.filePath("street.way");
        writeFile(file, street);
        VERIFY_HAS(runCli({"list", file, "--json"}), "\"mode\": \"lamps\"");
        VERIFY_HAS(runCli({"play", file, "--moves", "1,1 4,1", "--save", way}),
                   "0 level 1: won after 2 moves, 4 flips");
        VERIFY_HAS(runCli({"verify", way, "--json"}), "\"flips\": 4");
        VERIFY_HAS(runCli({"solve", file}), "0 level 1: solved with 2 moves, 4 flips");
        // It has no rater and no generator.
        VERIFY_HAS(runCli({"rate", file}), "rate does not work on lamps levels");
        VERIFY_HAS(runCli({"generate", "lamps", "--count", "1", "--seed", "1", "--difficulty", "easy",
                           "--out", file}),
                   "2 tercet-cli: generate does not work on lamps levels");
    }
};

TERCET_TEST(FourthModeTest)

} // namespace fourthmodetest

#include "fourthmodetest.moc"

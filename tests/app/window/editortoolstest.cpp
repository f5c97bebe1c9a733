#include "app/play/commands.h"
#include "tests/support/editing.h"

#include <QComboBox>

namespace editortoolstest {

using namespace tercet;
using namespace tercet::test;

namespace {

void runCommand(const Window& window, const QString& id)
{
    window.main().services().commands.trigger(id);
}

/// The cells of the current level that hold this letter, as "X,Y" from 0.
QString cellsWith(const Window& window, char letter)
{
    QStringList cells;
    const std::vector<std::string> rows = documentOf(window).draft().rows;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == letter)
                cells.append(QString("%1,%2").arg(x).arg(y));
        }
    }
    return cells.join(' ');
}

} // namespace

class EditorToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aFilledRectangleIsOneStep()
    {
        const Window window;
        startPack(window, 1);
        window.key(Qt::Key_E);
        paint(window, "Goal", {2, 2}, Cell{4, 4});
        QCOMPARE(sheetOf(window).count('.'), 9);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(sheetOf(window).count('.'), 0);
    }

    void symmetryRepeatsAStrokeButNotTheKeeper()
    {
        const Window window;
        startPack(window, 1);
        const Size size = documentOf(window).sheet().size();
        runCommand(window, "drawHalfTurn");
        paint(window, "Box", {2, 1});
        QCOMPARE(cellsWith(window, '$'), QString("2,1 %1,%2").arg(size.width - 3).arg(size.height - 2));
        runCommand(window, "drawFourWays");
        paint(window, "Goal", {1, 1});
        QCOMPARE(sheetOf(window).count('.'), 4);
        paint(window, "Keeper", {2, 2});
        QCOMPARE(cellsWith(window, '@'), "2,2");
    }

    void rowsAndColumnsAreInsertedAndDeletedAtTheCursor()
    {
        const Window window;
        drawCorridor(window);
        const QString before = sheetOf(window);
        window.key(Qt::Key_C);
        QCOMPARE(cellsWith(window, '$') + ' ' + cellsWith(window, '.'), "3,2 6,2");
        window.key(Qt::Key_X);
        QCOMPARE(sheetOf(window), before);
        window.key(Qt::Key_I);
        QCOMPARE(cellsWith(window, '$'), "3,3");
        window.key(Qt::Key_D);
        QCOMPARE(sheetOf(window), before);
    }

    void theAnchorSaysWhichPartStays()
    {
        const Window window;
        drawCorridor(window);
        const int rows = documentOf(window).sheet().size().height;
        window.named<QComboBox>("Anchor").setCurrentText("Top left");
        typeNumber(window, "Rows", rows + 2);
        QCOMPARE(cellsWith(window, '$'), "3,2");
        window.named<QComboBox>("Anchor").setCurrentText("Middle");
        typeNumber(window, "Rows", rows + 6);
        QCOMPARE(cellsWith(window, '$'), "3,4");
    }

    void proveAllGivesEachLevelItsBadge()
    {
        const Window window;
        drawCorridor(window);
        runCommand(window, "duplicateLevel");
        paint(window, "Floor", {3, 2});
        paint(window, "Box", {3, 1});
        const EditorDocument& document = documentOf(window);
        QCOMPARE(document.proofStateAt(0), ProofState::Unproved);
        window.press("Prove all");
        TRY_HAS(window.texts(), "Proved: 1. Unproved: 0. Impossible: 1.");
        QCOMPARE(document.proofStateAt(0), ProofState::Proved);
        QCOMPARE(document.proofStateAt(1), ProofState::Impossible);
        paint(window, "Floor", {3, 1});
        paint(window, "Box", {3, 3});
        QCOMPARE(document.proofStateAt(1), ProofState::Unproved);
    }

    void theHeatMapMarksLosingPushesAndUnusedFloor()
    {
        const Window window;
        drawCorridor(window);
        window.key(Qt::Key_H);
        TRY_HAS(window.texts(), "First moves that lose (red): 1.");
        QCOMPARE(window.marked("mark-loses"), "4,3");
        VERIFY_HAS(window.marked("mark-unused"), "3,4");
        QVERIFY(!window.marked("mark-unused").split(' ').contains("5,3"));
        window.key(Qt::Key_H);
        QCOMPARE(window.marked("mark-loses") + window.marked("mark-unused"), "");
    }

    void aTestCanBePlayedInReverse()
    {
        const Window window;
        drawCorridor(window);
        window.key(Qt::Key_F5);
        runCommand(window, "reverse");
        QVERIFY(window.attempt().history().variant() != Variant::plain);
        window.key(Qt::Key_F5);
        QCOMPARE(window.main().pages().page(), Page::Editor);
    }

    void aLevelAndAPackAreExportedAsPicturesAndPages()
    {
        const Window window;
        drawCorridor(window);
        for (int copies = 0; copies < 6; ++copies)
            runCommand(window, "duplicateLevel");
        const auto exported = [&](const char* command, const QString& name) {
            runCommand(window, command);
            window.chooseFile(window.path(name));
            return readFile(window.path(name));
        };
        const QImage level = QImage::fromData(exported("exportLevelPicture", "level.png"));
        QVERIFY(level.width() > 300);
        QVERIFY(QImage::fromData(exported("exportPackPicture", "pack.png")).width() > level.width());
        QCOMPARE(exported("exportLevelPicture", "level.pdf").count("/Type /Page\n"), 1);
        QCOMPARE(exported("exportPackPicture", "pack.pdf").count("/Type /Page\n"), 2);
    }
};

TERCET_TEST(EditorToolsTest)

} // namespace editortoolstest

#include "editortoolstest.moc"

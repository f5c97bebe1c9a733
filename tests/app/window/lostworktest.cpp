#include "app/editor/document.h"
#include "app/storage/archive.h"
#include "core/catalog/packjson.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSemaphore>

namespace lostworktest {

using namespace tercet;
using namespace tercet::test;

namespace {

const std::string room = "#######\n#     #\n#@$   #\n#   . #\n#######\n";
const std::string solvedRoom = room + "\nSolution\nRRurD\n\nSaved game\nR*R\n";

EditorDocument& editFirstLevel(Window& window, const std::string& text)
{
    window.open(text, 1);
    window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    return *window.main().editor().document();
}

void setTile(EditorDocument& document, Cell cell, char tile)
{
    Sheet sheet = document.sheet();
    sheet[cell].tile = tile;
    document.setSheet(sheet);
}

Cell cellWith(const EditorDocument& document, char tile)
{
    return cellsWhere(document.sheet(), [&](Cell cell) { return document.sheet()[cell].tile == tile; }).at(0);
}

/// Has the profile's folder refuse every write, while the folder around it takes them.
void withBrokenProfile(const Window& window, const std::function<void()>& work)
{
    window.profile().sync();
    QFile::setPermissions(window.path({}), QFile::Permissions(0x7777));
    withReadOnlyFolder(window.path("profile"), work);
}

} // namespace

/// Nothing that the player has made goes without their say.
class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void quittingOffersToSaveThePackElsewhere()
    {
        NEED_DISK_FAULTS();
        Window window;
        EditorDocument& document = editFirstLevel(window, room);
        withBrokenProfile(window, [&] {
            document.setAbout({"Precious"}, nullptr);
            window.key(Qt::Key_S, Qt::ControlModifier);
            window.waitForDisk();
            VERIFY_HAS(window.notice(), "Your work is still open");
            window.key(Qt::Key_Q, Qt::ControlModifier);
            VERIFY_HAS(window.texts(), "your work in the editor");
            window.press("Cancel");
            QVERIFY(window.main().isVisible());

            window.key(Qt::Key_Q, Qt::ControlModifier);
            window.press("Save elsewhere");
            window.chooseFile(window.path("rescued.tercet"));
            QTRY_VERIFY(!window.main().isVisible());
        });
        QCOMPARE(must(readPackJson(readFile(window.path("rescued.tercet")).toStdString())).about.title,
                 "Precious");
    }

    void quittingOffersToSaveGamesElsewhere()
    {
        NEED_DISK_FAULTS();
        Window window;
        window.open(room + "\n#@$.#\n", 1);
        withBrokenProfile(window, [&] {
            window.arrows("rr");
            window.key(Qt::Key_PageDown);
            window.arrows("r");
            window.key(Qt::Key_Q, Qt::ControlModifier);
            VERIFY_HAS(window.texts(), "a saved game\n\u2022 a finished game");
            window.press("Save elsewhere");
            window.chooseFile(window.path("rescued.tercet-profile"));
            QTRY_VERIFY(!window.main().isVisible());
        });
        const Home other;
        QCOMPARE(must(importProfile(*other.profile, window.path("rescued.tercet-profile"))).games, 1);
        QCOMPARE(other.profile->saves().load(levelOf(room)->id(), Variant::plain).value().history.cursor(),
                 2);
    }

    void theQuestionGoesOnceTheDiskHasRoom()
    {
        NEED_DISK_FAULTS();
        Window window;
        window.open(room);
        withBrokenProfile(window, [&] {
            window.arrows("r");
            window.key(Qt::Key_Q, Qt::ControlModifier);
            VERIFY_HAS(window.texts(), "Not everything is saved");
        });
        QTRY_VERIFY_WITH_TIMEOUT(!window.main().isVisible(), 60'000);
        window.relaunch();
        window.press("Continue");
        QCOMPARE(window.moves(), "R");
    }

    void thePlayerMayGiveTheWorkUp()
    {
        NEED_DISK_FAULTS();
        Window window;
        window.open(room);
        withBrokenProfile(window, [&] {
            window.arrows("r");
            QVERIFY(!window.main().close());
            window.press("Quit without saving");
            QTRY_VERIFY(!window.main().isVisible());
        });
    }

    void aSettingOrAClockThatCannotBeStoredIsNoReasonToAsk()
    {
        NEED_DISK_FAULTS();
        Window window;
        window.open(room);
        window.arrows("r");
        window.main().session().save();
        withBrokenProfile(window, [&] {
            window.key(Qt::Key_D, Qt::ControlModifier);
            const auto saved = window.attempt().history().branch().clock;
            QTRY_VERIFY(window.attempt().clock() > saved);
            window.key(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(!window.main().isVisible());
        });
    }

    void aQuestionGoesWithTheDocumentThatASlowSaveCloses()
    {
        Window window;
        editFirstLevel(window, room).setAbout({"Precious"}, nullptr);
        QSemaphore diskAnswers;
        window.profile().storage().append({"slow", [&] { return diskAnswers.acquire(), Result<void>(); }});
        {
            const auto answer = qScopeGuard([&] { diskAnswers.release(); });
            window.press("\u2039 Close");
            window.press("Save");
            window.press("\u2039 Close");
            VERIFY_HAS(window.texts(), "Save your changes?");
        }
        window.waitForDisk();
        QCOMPARE(&window.top(), &window.main());
        QCOMPARE(window.main().pages().packOnShow()->info().title, "Precious");
    }

    void solutionsOutliveAnEditThatIsTakenBackByAnother()
    {
        Window window;
        EditorDocument* document = &editFirstLevel(window, solvedRoom);
        const Cell box = cellWith(*document, '$');
        setTile(*document, box, ' ');
        QVERIFY(!document->level());
        QCOMPARE(document->pack().levels.at(0).games.size(), 2U);

        setTile(*document, box + Direction::Down, '$');
        QVERIFY(document->level() && !document->proof());
        VERIFY_HAS(window.texts(), "1 stored game no longer fits");
        window.relaunch();
        window.main().editor().recover();
        document = window.main().editor().document();
        QCOMPARE(document->brokenGameCount(), 1);
        const Cell moved = cellWith(*document, '$');
        setTile(*document, moved, ' ');
        setTile(*document, moved + Direction::Up, '$');
        QCOMPARE(document->proof().value().record.moveText(), "RRurD");
    }

    void sokobanGamesTurnWithTheirLevel()
    {
        Window window;
        const EditorDocument& document = editFirstLevel(window, solvedRoom + "\nSaved game\n[rr]\n");
        const auto games = [&] {
            QStringList moves;
            for (const StoredGame& game : document.draft().games)
                moves.append(toQt(game.moves).trimmed());
            return moves.join(' ');
        };
        window.key(Qt::Key_T);
        QCOMPARE(games(), "DDrdL D*D [dd]");
        window.key(Qt::Key_M);
        QCOMPARE(games(), "DDldR D*D [dd]");
        window.key(Qt::Key_A, Qt::ControlModifier);
        window.key(Qt::Key_M);
        QCOMPARE(document.proof().value().record.moveText(), "DDrdL");
    }

    void aCollapseProofSurvivesAMirrorAndAWholeTurn()
    {
        for (const int level : {2, 12, 25}) {
            const Window window;
            window.openBundled("collapse", level);
            window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
            const EditorDocument& document = *window.main().editor().document();
            const Counters before = document.proof().value().game->counters();
            window.key(Qt::Key_M);
            QCOMPARE(document.proof().value().game->counters(), before);
            for (int turn = 0; turn < 4; ++turn)
                window.key(Qt::Key_T);
            QCOMPARE(document.proof().value().game->counters(), before);
        }
    }

    void aCopyOfADailyHasItsProof()
    {
        const Window window;
        window.press("Daily puzzles");
        window.press("Play Collapse");
        QTRY_VERIFY_WITH_TIMEOUT(window.main().pages().showsGame(), 600'000);
        window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(window.main().editor().document()->proof());
    }

    void anEmptyClipboardAndAnEmptyTableAreHarmless()
    {
        Window window;
        window.key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        window.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(window.main().pages().page(), Page::Scores);

        const EditorDocument& document = editFirstLevel(window, room);
        window.named<QPlainTextEdit>("Guidance, shown below the board").setFocus();
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        window.key(Qt::Key_V, Qt::ControlModifier);
        window.paste("Mind the gap");
        QCOMPARE(document.draft().guidance, "Mind the gap");
    }
};

TERCET_TEST(LostWorkTest)

} // namespace lostworktest

#include "lostworktest.moc"

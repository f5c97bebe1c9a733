#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/play/modeuis.h"
#include "app/widgets/numberbox.h"
#include "core/collapse/game.h"
#include "tests/support/window.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace figurestest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Edits a copy of the level, on the tab with that index.
void editOnTab(Window& window, const std::string& level, int tab)
{
    window.open(level);
    window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    window.main().findChild<QTabWidget*>()->setCurrentIndex(tab);
    QCoreApplication::processEvents();
}

QString keyOf(const Window& window, const char* key)
{
    const Json* const value = find(window.main().editor().document()->draft().fields, key);
    return value != nullptr ? toQt(writeJson(*value)) : "absent";
}

NumberBox& boxNamed(const Window& window, const QString& name)
{
    return dynamic_cast<NumberBox&>(window.named<QDoubleSpinBox>(name));
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aHintCountsTheClicksFromHere()
    {
        Window window;
        window.open(jsonPack("collapse", "\"tiles\": [\"0123\"], \"rules\": \"slide\", \"moves\": 4"));
        window.click({3, 0});
        window.settle();
        window.key(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(window.texts().contains("in the lit area"), 60'000);
        window.press("Show the move");
        VERIFY_HAS(window.texts(), "Clicks left 3");
        VERIFY_HAS(window.texts(), "a win in 3 clicks");
    }

    void moreMovesRaiseTheLimit()
    {
        const Window window;
        const LevelPtr level =
            levelOf(jsonPack("match3", "\"tiles\": [\"?????\", \"?????\", \"?????\", \"?????\"], \"colors\": "
                                       "5, \"moves\": 25, \"goals\": [{\"score\": 9000}]"));
        const Replayed game = played(level, "more");
        const Gauge gauge = window.main().services().modes.of(level->mode()).gauges(*game.game, {}).front();
        QCOMPARE(gauge.value, "30");
    }

    void theStageChangesWithTheBoard()
    {
        const Window window;
        window.openBundled("collapse", 0);
        window.key(Qt::Key_Escape);
        window.press("PopStar run");
        window.attempt().restartWith(Seed{4});
        const auto game = [&]() -> const auto& { return gameAs<collapse::Game>(window.attempt().game()); };
        while (game().stage() == 1 && window.attempt().acceptsMoves()) {
            window.settle();
            window.attempt().play(game().legalMoves().front());
        }
        QCOMPARE(game().stage(), 2);
        window.advance(400);
        VERIFY_HAS(window.texts(), "Target 1,000");
        QVERIFY(!window.texts().contains("Tiles left 100"));
        window.settle();
        VERIFY_HAS(window.texts(), "Target 3,000, Tiles left 100");
    }

    void typingReplacesNone()
    {
        Window window;
        editOnTab(window, "#@$.#", 1);
        NumberBox& par = boxNamed(window, "Par, in pushes");
        for (const Qt::Key place : {Qt::Key_Home, Qt::Key_End, Qt::Key_Backspace}) {
            QCOMPARE(par.text(), "none");
            par.setFocus();
            window.key(Qt::Key_End);
            window.key(place);
            window.type("12");
            QCOMPARE(keyOf(window, "par"), "12");
            window.key(Qt::Key_Backspace);
            window.key(Qt::Key_Backspace);
            QCOMPARE(keyOf(window, "par"), "absent");
            window.key(Qt::Key_Return);
        }
        window.type("x");
        QCOMPARE(par.text(), "none");
    }

    void theDigitsOnTheWayToANumberLeaveNoMark()
    {
        Window window;
        editOnTab(window, jsonPack("collapse", "\"tiles\": [\"00\"], \"stars\": [500, 800]"), 1);
        NumberBox& three = boxNamed(window, "Three stars");
        three.setFocus();
        three.selectAll();
        window.type("1200");
        QCOMPARE(keyOf(window, "stars"), "[500, 1200]");
    }

    void aNumberBelowTheUsualRangeIsNotShownAsNone()
    {
        Window window;
        editOnTab(window, jsonPack("collapse", "\"tiles\": [\"00\"], \"par\": -40"), 1);
        QCOMPARE(boxNamed(window, "Or a par").text(), "-40");
        QCOMPARE(keyOf(window, "par"), "-40");
    }

    void aSolversGameThatLosesSaysSo()
    {
        Window window;
        window.open(jsonPack("collapse", "\"tiles\": [\"0012\"], \"goals\": [{\"score\": 50}]"));
        window.key(Qt::Key_J, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.attempt().history().branch().length() > 0, 60'000);
        window.key(Qt::Key_End);
        window.settle();
        VERIFY_HAS(window.texts(), "The solver's game");
        VERIFY_HAS(window.texts(), "short.");
    }

    void aLabelStaysWithItsField()
    {
        Window window;
        editOnTab(window, "#@$.#", 2);
        const auto& notes = window.named<QPlainTextEdit>("Notes");
        const auto& author = window.named<QLineEdit>("Author");
        // Only the label lies between the two.
        QVERIFY(notes.y() - author.geometry().bottom() < 2 * author.height());
    }

    void guidanceShowsNoEscapeForItsLineEnds()
    {
        Window window;
        window.open(jsonPack("sokoban", "\"tiles\": [\"#@$.#\"], \"guidance\": \"One.\\nTwo.\""));
        VERIFY_HAS(window.texts(), "One. Two.");
    }
};

TERCET_TEST(FiguresTest)

} // namespace figurestest

#include "figurestest.moc"

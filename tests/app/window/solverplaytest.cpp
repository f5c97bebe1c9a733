#include "app/pages/dialogs/solvealldialog.h"
#include "app/pages/levelpage.h"
#include "app/play/page/timeline.h"
#include "app/play/playpage.h"
#include "app/play/resulttext.h"
#include "app/session/job.h"
#include "app/session/session.h"
#include "core/base/text.h"
#include "core/collapse/game.h"
#include "core/collapse/generator/freeplay.h"
#include "core/collapse/variants.h"
#include "tests/support/answerblocker.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace solverplaytest {

using namespace tercet;
using namespace tercet::test;

namespace {

const std::string room = "#######\n#     #\n# $   #\n#   . #\n#@    #\n#######\n";

const collapse::Game& collapseGame(const Window& window)
{
    return gameAs<collapse::Game>(window.attempt().game());
}

/// Lets every search end, and its answer arrive.
void drain()
{
    JobPool::shared().wait();
    QCoreApplication::processEvents();
}

/// The first step of a hint only lights an area.
void askForTheMove(const Window& window)
{
    for (int step = 0; step < 2; ++step) {
        window.key(Qt::Key_H);
        drain();
    }
}

void playOutTimeline(const Window& window)
{
    QTRY_VERIFY_WITH_TIMEOUT((window.settle(), window.attempt().game().status() != Status::Playing), 60'000);
    window.settle();
}

} // namespace

/// The solvers behind the window's buttons, and the ways to play collapse that rest on them.
class SolverPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aSokobanHintShowsATripAndFollowsThePlayer()
    {
        Window window;
        window.open("########\n#      #\n#@ $  .#\n#      #\n########\n");
        window.press("Hint");
        drain();
        QCOMPARE(window.marked("mark-advised") + window.marked("mark-destination"), "4,3");
        window.press("Show the move");
        QCOMPARE(window.marked("mark-advised") + ' ' + window.marked("mark-trail") + ' ' +
                     window.marked("mark-destination"),
                 "4,3 5,3 6,3 7,3");
        window.press("Why?");
        VERIFY_HAS(window.texts(), "It fills a goal");
        window.arrows("rru");
        QCOMPARE(window.marked("mark-advised"), "5,3");
        window.arrows("rrdl");
        QCOMPARE(window.marked("mark-advised"), "4,3");
        window.arrows("l");
        QCOMPARE(window.marked("mark-advised"), "");
        // Back on the known way, the answer needs no search.
        window.key(Qt::Key_Z);
        window.key(Qt::Key_H);
        QCOMPARE(window.marked("mark-advised"), "4,3");
        QVERIFY(window.attempt().history().branch().help.has(Help::Hint));
    }

    void anAnswerForAPositionThatWasLeftIsDropped()
    {
        Window window;
        window.open(room);
        window.arrows("uu");
        window.key(Qt::Key_H);
        JobPool::shared().wait();
        window.attempt().play(must(window.attempt().level().mode().readMoves("r", Variant::plain)).moves);
        drain();
        QCOMPARE(window.marked("mark-advised"), "");
        QVERIFY(window.attempt().history().branch().help.empty());
    }

    void aLostPositionOffersTheLastGoodOne()
    {
        Window window;
        window.open(room);
        window.arrows("uurdrulurr");
        window.key(Qt::Key_H);
        TRY_HAS(window.texts(), "It could still be won 3 pushes ago.");
        window.press("Go back there");
        QCOMPARE(window.moves(), "uuR");
        QCOMPARE(window.marked("mark-advised"), "4,3");

        window.open("#####\n#$@.#\n#####\n", 0, "lost.txt");
        window.key(Qt::Key_H);
        drain();
        drain();
        VERIFY_HAS(window.texts(), "This level cannot be solved.");
    }

    void solveHandsItsAnswerToTheTimelineAndScoresNothing()
    {
        Window window;
        window.open(room);
        window.arrows("uur");
        window.pressInDrawer("Solve");
        playOutTimeline(window);
        QVERIFY(window.moves().startsWith("uuR"));
        QCOMPARE(window.attempt().game().counters().measured, 3);
        VERIFY_HAS(window.texts(), "The solver's game");
        QVERIFY(window.scores().empty());
        window.relaunch();
        window.press("Continue");
        QCOMPARE(window.moves(), "uuR");
        window.pressInDrawer("Solve");
        playOutTimeline(window);
        window.press("Back to my game");
        QCOMPARE(window.moves(), "uuR");
    }

    void aLongSearchShowsProgressAndCanBeCancelled()
    {
        // Any solver needs enough positions for so many boxes to report progress.
        Rows rows(200, "#.$ $.#");
        rows[0][3] = '@';
        Window window;
        window.open(join(rows, "\n"));
        {
            const AnswerBlocker blocker;
            window.pressInDrawer("Solve");
            VERIFY_HAS(window.texts(), "Searching");
            QTRY_VERIFY(!window.texts().contains("\n0 positions"));
            window.press("Cancel");
        }
        drain();
        QVERIFY(!window.texts().contains("Searching") && window.attempt().history().branch().help.empty());
    }

    void escapeStopsASearchBeforeItLeavesThePage()
    {
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            const Window window;
            window.openBundled(mode, 30);
            {
                const AnswerBlocker blocker;
                window.key(Qt::Key_H);
                window.key(Qt::Key_Escape);
            }
            drain();
            QCOMPARE(window.main().pages().page(), Page::Play);
            QVERIFY(!window.texts().contains("Cancel") && window.attempt().history().branch().help.empty());
            window.key(Qt::Key_Escape);
            QCOMPARE(window.main().pages().page(), Page::Map);
        }
    }

    void aJobThatThrowsBecomesAMessage()
    {
        const Window window;
        Job job;
        int stops = 0;
        connect(&job, &Job::stopped, [&] { ++stops; });
        job.start(std::chrono::seconds(1),
                  [](const Budget& /*budget*/) -> Job::Delivery { throw std::bad_alloc(); });
        drain();
        VERIFY_HAS(window.notice(), "A search has failed: there is not enough memory");
        QCOMPARE(stops, 1);
        QVERIFY(!job.isRunning());
    }

    void searchesLeaveQtsOwnThreadsToPainting()
    {
        std::array<Job, 4> jobs;
        const auto started = std::make_shared<std::atomic<int>>(0);
        for (Job& job : jobs) {
            job.start(std::chrono::minutes(1), [started](const Budget& budget) -> Job::Delivery {
                for (++*started; !budget.isSpent();)
                    QThread::msleep(1);
                return [] {};
            });
        }
        QTRY_COMPARE(started->load(), 4);
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
    }

    void aStoredSolutionCanBeShortened()
    {
        Window window;
        window.open("########\n#      #\n#@$  . #\n#      #\n########\n\nSolution\nRRurrdLulldRR\n", 0,
                    "long.txt");
        window.pressInDrawer("Replays");
        window.press("Fewer pushes");
        TRY_HAS(window.texts(), "Down to 3 moves, 3 pushes. That is the best possible.");
        QCOMPARE(
            window.profile().progress().of(window.attempt().level().id()).known.value().byMeasure.measured,
            3);
    }

    void solveAllWorksThroughAPack()
    {
        Window window;
        window.open(room + "\n#####\n#$@.#\n#####\n\n#####\n#@@.#\n#####\n\n######\n#@$ .#\n######\n");
        const LevelPage& page = window.main().pages().showLevels();
        auto* const menu = page.findChild<QMenu*>();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, QString("&Solve All\u2026"), &QAction::text))->trigger();
        TRY_HAS(window.texts(), "Done. 2 of 3 solved.");
        QVERIFY(window.profile().progress().of(page.pack()->idAt(3)).known);
        QVERIFY(!window.profile().progress().of(page.pack()->idAt(3)).own);
        QVERIFY(window.scores().empty());
    }

    void aCollapseHintLightsTheGroupThatWins()
    {
        Window window;
        window.open("0110\n2002\n2332\n");
        window.key(Qt::Key_H);
        drain();
        VERIFY_HAS(window.texts(), "in the lit area");
        QCOMPARE(window.marked("mark-advised"), "");
        window.key(Qt::Key_H);
        VERIFY_HAS(window.texts(), "No move does better.");
        while (window.attempt().acceptsMoves()) {
            QVERIFY(!window.marked("mark-advised").isEmpty());
            const int clicks = window.attempt().game().counters().moves;
            for (int i = 0; i < 2 && window.attempt().game().counters().moves == clicks; ++i)
                window.key(Qt::Key_Space);
            window.settle();
            askForTheMove(window);
        }
        QCOMPARE(window.scores().at(0).status, Status::Won);
        QCOMPARE(window.scores().at(0).help.text(), "hint");

        window.key(Qt::Key_R);
        window.pressInDrawer("Show me");
        playOutTimeline(window);
        QCOMPARE(window.attempt().game().counters(), window.scores().at(0).counters);
    }

    void aLoneTileIsPointedOut()
    {
        Window window;
        window.open("1221\n0013\n0233\n");
        window.click({1, 0});
        window.settle();
        QCOMPARE(window.marked("mark-deadlock"), "2,3");
        VERIFY_HAS(window.texts(), "The board cannot be cleared");
        window.press("Undo the mistake");
        QCOMPARE(window.moves() + window.marked("mark-deadlock"), "");
    }

    void freePlayDealsTheNumberedBoardAndRanksSlideByClicks()
    {
        const Window window;
        window.openBundled("collapse", 0);
        window.key(Qt::Key_Escape);
        window.press("Free play");
        window.top().findChild<QComboBox*>()->setCurrentText("Slide");
        for (QSpinBox* const box : window.top().findChildren<QSpinBox*>())
            box->setValue(box->accessibleName() == "Board number" ? 77 : 4);
        window.press("Play");
        drain();
        const LevelPtr level = collapse::freeLevel({{4, 4}, 4, collapse::RuleSet::Slide, true, 77}, {}, {});
        QCOMPARE(window.attempt().level().id().text, level->id().text);
        VERIFY_HAS(window.texts(), "Board 77");

        while (window.attempt().acceptsMoves())
            window.attempt().play(collapseGame(window).legalMoves().front());
        const int careless = window.attempt().game().counters().moves;
        window.key(Qt::Key_R);
        while (window.attempt().acceptsMoves()) {
            window.settle();
            askForTheMove(window);
            const QStringList cell = window.marked("mark-advised").split(' ').front().split(',');
            window.click({cell[0].toInt() - 1, cell[1].toInt() - 1});
        }
        window.settle();
        QVERIFY(window.attempt().game().counters().moves < careless);
        QCOMPARE(level->stars(window.attempt().game().counters()), 3);
        VERIFY_HAS(window.texts(), "With a hint, a win earns one star");

        const Moves learnt = window.attempt().history().branch().moves;
        window.key(Qt::Key_R);
        window.attempt().play(learnt);
        window.settle();
        VERIFY_HAS(window.texts(), "A new best!");
    }

    void aRunGoesOnToItsNextBoardAndResumes()
    {
        Window window;
        window.openBundled("collapse", 0);
        window.key(Qt::Key_Escape);
        window.press("PopStar run");
        window.attempt().restartWith(Seed{4});
        while (collapseGame(window).stage() == 1 && window.attempt().acceptsMoves())
            window.attempt().play(collapseGame(window).legalMoves().front());
        window.settle();
        QCOMPARE(collapseGame(window).tilesLeft(), 100);
        QCOMPARE(window.sprites(), window.freshSprites());
        const QString board = window.board();

        window.relaunch();
        window.main().session().continueGame();
        QCOMPARE(window.board(), board);
        while (window.attempt().acceptsMoves())
            window.attempt().play(collapseGame(window).legalMoves().front());
        window.settle();
        VERIFY_HAS(window.texts(), "short of its target");
        QCOMPARE(window.scores().at(0).variant, collapse::popStarRun);
        QCOMPARE(listedStatus(window.scores().at(0).status, collapse::popStarRun), Status::Lost);
        QCOMPARE(outcomeText(window.scores().at(0).status, collapse::popStarRun), "Finished");
        QCOMPARE(
            replay(must(window.profile().scores().record(window.scores().at(0).id)).record).game->counters(),
            window.attempt().game().counters());
    }
};

TERCET_TEST(SolverPlayTest)

} // namespace solverplaytest

#include "solverplaytest.moc"

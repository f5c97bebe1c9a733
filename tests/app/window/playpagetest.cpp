#include "app/play/page/flights.h"
#include "app/play/page/goalcard.h"
#include "app/play/page/resultcard.h"
#include "app/play/page/scoreboard.h"
#include "app/play/page/timeline.h"
#include "app/play/page/toolrail.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"
#include "core/game/tileboard.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

#include <set>

namespace playpagetest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";
/// Swapping 2,0 and 2,1 matches three red hearts.
constexpr const char* hearts = "00____/__0___/______/______";

template <typename Part>
Part& partOf(const Window& window)
{
    return *window.main().pages().playPage().findChild<Part*>();
}

void finishEndless(const Window& window, int moves)
{
    window.main().session().play((*window.main().services().modes.begin())->sideGames().front());
    window.attempt().restartWith(Seed{7});
    // Each game begins as every shorter one does, and so scores more.
    Random random(defaultSeed);
    for (int move = 0; move < moves; ++move)
        window.attempt().play(randomMove(window.attempt().game(), random).value());
    window.settle();
    window.key(Qt::Key_F);
    window.settle();
}

} // namespace

/// The parts round the board, and the world behind it.
class PlayPageTest : public QObject {
    Q_OBJECT

private slots:
    void theInputThatDismissesTheGoalCardIsAMove()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        QVERIFY(partOf<GoalCard>(window).isVisible());
        VERIFY_HAS(partOf<GoalCard>(window).accessibleDescription(), "Boxes 1, 3 stars: 3 pushes");
        window.arrows("r");
        QVERIFY(!partOf<GoalCard>(window).isVisible());
        QCOMPARE(window.moves(), "r");

        window.openBundled("collapse", 1);
        QVERIFY(partOf<GoalCard>(window).isVisible());
        Random random(defaultSeed);
        const BoardView& view = window.main().pages().playPage().view();
        const QPoint point = view.viewport()->mapTo(
            &window.main(),
            view.pointOf(centerOf(cellOf(randomMove(window.attempt().game(), random).value()))));
        QTest::mouseClick(window.main().windowHandle(), Qt::LeftButton, {}, point);
        QVERIFY(!partOf<GoalCard>(window).isVisible());
        QCOMPARE(window.attempt().history().cursor(), 1);

        // A game that is resumed has been introduced already.
        window.openBundled("sokoban", 1);
        QVERIFY(!partOf<GoalCard>(window).isVisible());
    }

    void aKeyThatMakesNoMoveDismissesItToo()
    {
        const Window window;
        window.openBundled("match3", 5);
        QVERIFY(partOf<GoalCard>(window).isVisible());
        window.key(Qt::Key_Shift);
        QVERIFY(!partOf<GoalCard>(window).isVisible());
    }

    void theDrawerStaysAsThePlayerLeftIt()
    {
        Window window;
        window.open(hall);
        QVERIFY(!partOf<Timeline>(window).isVisible());
        window.press("Timeline");
        QVERIFY(partOf<Timeline>(window).isVisible());
        window.relaunch();
        window.openBundled("collapse", 2);
        QVERIFY(partOf<Timeline>(window).isVisible());
        window.press("Timeline");
        QVERIFY(!partOf<Timeline>(window).isVisible());
        window.main().importer().open(sourcePath("tests/golden/collapse-samegame.way"));
        QTRY_VERIFY(partOf<Timeline>(window).isVisible());
    }

    void theClockCanBeHiddenAndStillCounts()
    {
        Window window;
        window.open(hall);
        VERIFY_HAS(window.texts(), "Time 0:00");
        window.profile().settings().set(clockSetting, false);
        window.arrows("r");
        QVERIFY(!window.texts().contains("Time 0"));
        QTRY_VERIFY(window.attempt().clock().count() > 0);
    }

    void theWinCardCountsUpAndNamesANewBest()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        const ResultCard& card = partOf<ResultCard>(window);
        window.arrows("udrrrr");
        window.settle();
        QVERIFY(card.isVisible());
        QCOMPARE(card.starsArrived(), 0);
        QCOMPARE(card.outcome().newBest, "");
        QCOMPARE(card.outcome().chest.value().starsBefore, 0);
        VERIFY_HAS(window.texts(), "15 more stars to the chest");
        QTRY_COMPARE_WITH_TIMEOUT(card.starsArrived(), 3, 60'000);

        window.press("Retry");
        QVERIFY(!card.isVisible());
        window.arrows("rrrr");
        window.settle();
        QCOMPARE(card.outcome().newBest, "A new best! It was 6 moves, 3 pushes");
        QCOMPARE(card.outcome().chest.value().starsBefore, 3);
        window.press("Next");
        QCOMPARE(window.main().session().packLevel().index, 1);
    }

    void aClickEndsTheCountingAndAnotherShowsTheBoard()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        window.arrows("rrrr");
        window.settle();
        ResultCard& card = partOf<ResultCard>(window);
        const QPoint beside(20, card.height() / 2);
        QTest::mouseClick(&card, Qt::LeftButton, {}, beside);
        QVERIFY(card.isVisible());
        QCOMPARE(card.starsArrived(), 3);
        QTest::mouseClick(&card, Qt::LeftButton, {}, beside);
        QVERIFY(!card.isVisible());
        VERIFY_HAS(window.texts(), "Level complete! | Retry | Next");
    }

    void aLossSaysHowNearItWas_data()
    {
        QTest::addColumn<int>("wanted");
        QTest::addColumn<QString>("heading");
        QTest::newRow("near") << 110 << "So close!";
        QTest::newRow("far") << 9000 << "Not this time";
    }
    void aLossSaysHowNearItWas()
    {
        QFETCH(const int, wanted);
        QFETCH(const QString, heading);
        Window window;
        window.open(gemPack(
            hearts, QString("'moves': 1, 'seed': 2, 'cascade': 1, 'goals': [{'score': %1}]").arg(wanted)));
        window.drag({2, 0}, {2, 1});
        window.settle();
        const ResultCard& card = partOf<ResultCard>(window);
        QCOMPARE(card.accessibleName(), heading);
        QCOMPARE(card.outcome().goals.at(0).value,
                 numberText(wanted - window.attempt().game().counters().measured));
    }

    void aGameForPointsShowsItsPlaceInTheTopTen()
    {
        const Window window;
        for (int moves = 2; moves <= 12; ++moves)
            finishEndless(window, moves);
        const ResultCard& card = partOf<ResultCard>(window);
        QCOMPARE(card.outcome().topTen.size(), 10);
        VERIFY_HAS(window.texts(), "Your place: 1");
        finishEndless(window, 1);
        const std::vector<Outcome::Placing> placings = card.outcome().topTen;
        QCOMPARE(placings.size(), 11);
        QVERIFY(std::ranges::is_sorted(placings, std::greater{}, &Outcome::Placing::score));
        QCOMPARE(std::ranges::count_if(placings, &Outcome::Placing::isThisGame), 1);
        VERIFY_HAS(window.texts(), "Your place: 12");
    }

    void undoTakesWhatIsFlyingAway()
    {
        Window window;
        window.open(gemPack(hearts, "'goals': [{'collect': 3, 'color': 0}]"));
        const Flights& flights = partOf<Flights>(window);
        window.drag({2, 0}, {2, 1});
        while (flights.countInTheAir() == 0 && !window.stage().animator().idle())
            window.advance(16);
        QVERIFY(flights.countInTheAir() > 0);
        window.key(Qt::Key_Z);
        QCOMPARE(flights.countInTheAir(), 0);
    }

    void everythingScalesWithTheWindow()
    {
        const Window window;
        window.openBundled("match3", 40);
        for (const QSize size : {QSize(853, 480), QSize(1280, 800), QSize(3840, 2160)}) {
            window.main().resize(size);
            QTRY_COMPARE(window.main().size(), size);
            const PlayPage& page = window.main().pages().playPage();
            const QRect scoreboard = partOf<Scoreboard>(window).geometry();
            const QRect rail = partOf<ToolRail>(window).geometry();
            QVERIFY(window.stage().scale().cell * window.stage().boardSize().height > 0.75 * page.height());
            QVERIFY(scoreboard.width() > page.height() / 4);
            QVERIFY(scoreboard.right() < page.view().x() && page.view().geometry().right() < rail.left());
            QVERIFY(page.rect().contains(scoreboard) && page.rect().contains(rail));
        }
    }

    void chaptersHaveWorldsOfTheirOwn()
    {
        const Window window;
        const Scenery& scenery = window.main().services().scenery;
        std::set<QString> worlds;
        for (const auto& mode : window.main().services().modes) {
            const World* before = nullptr;
            for (const Chapter& chapter : chaptersOf(journeyOf(window.profile(), mode->rules()))) {
                window.main().session().play({chapter.pack, chapter.first});
                QVERIFY(scenery.world() != before);
                before = scenery.world();
                worlds.insert(before->id);
            }
        }
        QCOMPARE(worlds.size(), 10);
    }

    void sceneryDriftsOnlyWhereItIsWanted()
    {
        const Window window;
        const Scenery& scenery = window.main().services().scenery;
        Settings& settings = window.profile().settings();
        window.openBundled("match3", 14);
        QTRY_VERIFY_WITH_TIMEOUT(scenery.isReady() && scenery.isDrifting(), 60'000);
        settings.set(calmSetting, true);
        QVERIFY(!scenery.isDrifting());
        settings.set(calmSetting, false);
        QVERIFY(scenery.isDrifting());

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!scenery.isDrifting());

        const QPoint sky(window.main().width() - 3, window.main().height() / 2);
        QVERIFY(window.main().grab().toImage().pixelColor(sky) != window.theme().color("window"));
        settings.set(plainBackdropSetting, true);
        QCOMPARE(window.main().grab().toImage().pixelColor(sky), window.theme().color("window"));
    }
};

TERCET_TEST(PlayPageTest)

} // namespace playpagetest

#include "playpagetest.moc"

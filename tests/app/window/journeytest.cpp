#include "app/session/journey.h"
#include "app/pages/appearance.h"
#include "app/pages/map/chapterchooser.h"
#include "app/pages/map/mapkeeper.h"
#include "app/play/manner.h"
#include "app/play/page/levelheading.h"
#include "app/scene/scenery.h"
#include "app/session/session.h"
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QListView>
#include <QTreeWidget>

namespace journeytest {

using namespace tercet;
using namespace tercet::test;

namespace {

Page pageOf(const Window& window)
{
    return window.main().pages().page();
}

void run(const Window& window, const QString& command)
{
    window.main().services().commands.trigger(command);
}

/// The number of the level on the play page; 0 on other pages.
int levelOnShow(const Window& window)
{
    return pageOf(window) == Page::Play ? window.main().session().packLevel().index + 1 : 0;
}

/// Wins a level of a journey with the solution that it comes with, which in Sokoban earns three stars.
void win(const Window& window, int number, const QString& mode = "sokoban")
{
    const OpenPackPtr pack = window.profile().library().open("bundled-" + mode);
    const StoredGame& proof = pack->pack().levels[number - 1].games.at(0);
    window.main().session().play({pack, number - 1});
    window.attempt().restartWith(proof.seed.value_or(defaultSeed));
    window.attempt().play(importGame(must(pack->level(number - 1)), proof).replayed.record.moves);
}

MapKeeper& keeperOf(const Window& window)
{
    return *window.main().findChild<MapKeeper*>();
}

QString focusedText(const Window& window)
{
    return window.main().focusWidget()->property("text").toString();
}

/// The buttons on show whose middle is outside the page or under another button.
QStringList unreachableButtons(const Window& window)
{
    const QWidget& page = *window.main().pages().currentWidget();
    QStringList found;
    for (const QAbstractButton* const button : page.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && page.childAt(button->mapTo(&page, button->rect().center())) != button)
            found.append(button->text());
    }
    return found;
}

} // namespace

/// The home page, the maps, and the ways between them and the games.
class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void homeShowsEachGamesProgressAndMakesNoOtherPage()
    {
        Window window;
        win(window, 1);
        win(window, 2);
        window.relaunch();
        QCOMPARE(window.main().pages().count(), 1);
        VERIFY_HAS(
            window.texts(),
            QString("Sokoban | The Harbour, level 3\n2 of %1 solved\n6 stars").arg(journeySize("sokoban")));
        VERIFY_HAS(
            window.texts(),
            QString("Match-3 | The Garden, level 1\n0 of %1 solved\n0 stars").arg(journeySize("match3")));
        window.key(Qt::Key_Return);
        QCOMPARE(levelOnShow(window), 3);
    }

    void homeLeadsToTheOtherPagesAndEscLeadsBack()
    {
        const Window window;
        for (const auto& [button, page] : {std::pair{"Collapse", Page::Map},
                                           {"Library", Page::Levels},
                                           {"Scores", Page::Scores},
                                           {"Awards", Page::Awards},
                                           {"Daily puzzles", Page::Calendar}}) {
            window.press(button);
            QCOMPARE(pageOf(window), page);
            window.key(Qt::Key_Escape);
            QCOMPARE(pageOf(window), Page::Home);
        }
    }

    void aDailyStartsFromHomeAndItsWinStartsTheStreak()
    {
        const Window window;
        VERIFY_HAS(window.texts(), "0 of 3\nWin a daily puzzle to start a streak");
        window.press("Today's Collapse puzzle");
        QTRY_COMPARE_WITH_TIMEOUT(pageOf(window), Page::Play, 60000);
        const StoredGame proof = window.attempt().info().proof.value();
        window.attempt().play(importGame(window.attempt().history().level(), proof).replayed.record.moves);
        run(window, "onward");
        QCOMPARE(pageOf(window), Page::Home);
        VERIFY_HAS(window.texts(), "1 of 3\n1 day in a row");
        VERIFY_HAS(window.texts(), "Today's Collapse puzzle | Won");
    }

    void theKeyboardReachesEveryLevel()
    {
        const Window window;
        window.press("Sokoban");
        VERIFY_HAS(focusedText(window), "Level 1, ");
        window.arrows("lrrrrrrrrrr");
        VERIFY_HAS(focusedText(window), "Level 11, ");
        VERIFY_HAS(window.texts(), "Chapter 2, " + chaptersOf(window.main().pages().packOnShow()).at(1).name);
        window.key(Qt::Key_PageDown);
        window.key(Qt::Key_Tab);
        VERIFY_HAS(focusedText(window), "Level 22, ");
        window.key(Qt::Key_Home);
        VERIFY_HAS(focusedText(window), "Level 1, ");

        window.press("Chapter 1");
        // Seventeen chapters stand five to a row.
        window.arrows("ddr");
        window.key(Qt::Key_Return);
        window.arrows("r");
        window.key(Qt::Key_Return);
        QCOMPARE(levelOnShow(window), 112);
        run(window, "leave");
        VERIFY_HAS(focusedText(window), "Level 112, ");
    }

    void nextGoesStraightOnWithinAChapter()
    {
        const Window window;
        win(window, 1);
        run(window, "onward");
        QCOMPARE(levelOnShow(window), 2);
    }

    void theKeeperWalksOnceAfterAWin()
    {
        const Window window;
        win(window, 1);
        run(window, "leave");
        QVERIFY(keeperOf(window).isWalking());
        VERIFY_HAS(window.texts(), "3 stars");
        VERIFY_HAS(window.texts(),
                   QString("Stars: 3 / 30 in this chapter, 3 of %1 in all").arg(3 * journeySize("sokoban")));
        VERIFY_HAS(focusedText(window), "Level 2, ");
        window.press("Level 1, ");
        run(window, "leave");
        QVERIFY(keeperOf(window).isVisible() && !keeperOf(window).isWalking());
    }

    void aFinaleLeadsOverTheMapWithoutAWait()
    {
        const Window window;
        win(window, 10);
        run(window, "onward");
        QCOMPARE(pageOf(window), Page::Map);
        QVERIFY(keeperOf(window).isWalking());
        window.key(Qt::Key_Return);
        QCOMPARE(levelOnShow(window), 11);
    }

    void theKeeperWalksIntoTheNextChapter()
    {
        const Window window;
        win(window, 10);
        run(window, "onward");
        VERIFY_HAS(window.texts(), "Chapter 1, ");
        QTRY_VERIFY(window.texts().contains("Chapter 2, "));
        QCOMPARE(window.main().services().scenery.world()->id, "garden");
        VERIFY_HAS(focusedText(window), "Level 11, ");
    }

    void withReducedMotionTheKeeperIsThereAtOnce()
    {
        const Window window;
        window.profile().settings().set(calmSetting, true);
        win(window, 10);
        run(window, "onward");
        QVERIFY(keeperOf(window).isVisible() && !keeperOf(window).isWalking());
        VERIFY_HAS(focusedText(window), "Level 11, ");
    }

    void aChestHasItsCeremonyOnce()
    {
        Window window;
        for (int number = 1; number <= 5; ++number)
            win(window, number);
        run(window, "leave");
        window.press("Chest: 3 more stars to open it");
        window.key(Qt::Key_Escape);
        QCOMPARE(pageOf(window), Page::Map);

        win(window, 6);
        run(window, "onward");
        VERIFY_HAS(window.texts(), "The chest is yours!");
        window.key(Qt::Key_Return);
        VERIFY_HAS(window.texts(), "Chest: opened");
        window.key(Qt::Key_Return);
        QCOMPARE(levelOnShow(window), 7);

        window.relaunch();
        win(window, 7);
        run(window, "onward");
        QCOMPARE(levelOnShow(window), 8);
    }

    void theLastLevelLeadsToTheMap()
    {
        const Window window;
        win(window, 100, "collapse");
        run(window, "onward");
        VERIFY_HAS(focusedText(window), "Level 100, ");
    }

    void theGridIsARememberedChoice()
    {
        Window window;
        window.press("Sokoban");
        window.press("Show levels as a grid");
        window.relaunch();
        win(window, 10);
        run(window, "onward");
        QCOMPARE(levelOnShow(window), 11);
        run(window, "leave");
        QCOMPARE(pageOf(window), Page::Levels);
        window.press("Map");
        VERIFY_HAS(focusedText(window), "Level 11, ");
        window.relaunch();
        window.press("Collapse");
        QCOMPARE(pageOf(window), Page::Map);
    }

    void anImportedPackHasTheGridAndIsInTheLibrary()
    {
        Window window;
        window.open("#@$.#\n\n#.$@#\n", 1);
        run(window, "leave");
        QCOMPARE(pageOf(window), Page::Levels);
        window.relaunch();
        window.press("Sokoban");
        window.press("Library");
        QCOMPARE(window.main().pages().packOnShow()->size(), 2);
        window.key(Qt::Key_Escape);
        QCOMPARE(pageOf(window), Page::Map);
    }

    void aSideGameLeadsBackToItsMap()
    {
        const Window window;
        window.press("Match-3");
        window.press("Endless");
        QCOMPARE(pageOf(window), Page::Play);
        run(window, "leave");
        VERIFY_HAS(window.texts(), "Chapter 1, Sparkle");
    }

    void moreLevelsAreOneClickFromEachMap()
    {
        const Window window;
        QStringList titles;
        for (const char* const mode : {"Match-3", "Sokoban", "Collapse"}) {
            run(window, "home");
            window.press(mode);
            const OpenPackPtr journey = window.main().pages().packOnShow();
            window.press("More levels");
            QCOMPARE(pageOf(window), Page::Levels);
            const PackInfo& more = window.main().pages().packOnShow()->info();
            QVERIFY(more.bundled && !more.isJourney() && more.mode == journey->info().mode);
            VERIFY_HAS(window.named<QTreeWidget>("Packs").topLevelItem(0)->text(0), journey->info().title);
            titles.append(more.title);
            window.key(Qt::Key_Escape);
            QCOMPARE(pageOf(window), Page::Map);
        }
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void aHardLevelSaysSoInPlayOnTheMapAndInTheGrid()
    {
        const Window window;
        const OpenPackPtr journey = window.profile().library().open("bundled-match3");
        const std::vector<Draft>& levels = journey->pack().levels;
        const auto hard = static_cast<int>(std::ranges::find(levels, true, &Draft::isHard) - levels.begin());
        for (const int index : {hard, hard + 1}) {
            const bool isHard = index == hard;
            const QString title = QString::fromStdString(levels.at(index).about.title);
            window.main().session().play({journey, index});
            QCOMPARE(window.main().findChild<LevelHeading*>()->accessibleDescription().contains("Hard"),
                     isHard);
            run(window, "leave");
            QCOMPARE(focusedText(window),
                     QString("Level %1, %2%3").arg(index + 1).arg(title, isHard ? ", Hard" : ""));
            run(window, "findLevel");
            const QModelIndex card = window.named<QListView>("Levels").model()->index(index, 0);
            QCOMPARE(card.data(Qt::AccessibleDescriptionRole).toString(), isHard ? "Hard" : "");
            run(window, "leave");
        }
    }

    void everyChapterCanBeChosenInASmallWindow()
    {
        const Window window;
        window.main().resize(853, 500);
        window.press("Match-3");
        window.press("Chapter 1");
        const QWidget& chooser = *window.main().findChild<ChapterChooser*>();
        const QList<QAbstractButton*> tiles = chooser.findChildren<QAbstractButton*>();
        QCOMPARE(tiles.size(), journeySize("match3") / 10);
        for (const QAbstractButton* const tile : tiles)
            QVERIFY(chooser.rect().contains(tile->geometry()) &&
                    chooser.childAt(tile->geometry().center()) == tile && tile->width() > 120);
    }

    void aMapOutlastsANewTheme()
    {
        const Window window;
        window.press("Collapse");
        window.profile().settings().set(themeSetting, "light");
        QCoreApplication::sendPostedEvents();
        QCOMPARE(pageOf(window), Page::Map);
        VERIFY_HAS(window.texts(), "Chapter 1, First Clicks");
    }

    void everyButtonCanBeClickedAtEverySize()
    {
        const Window window;
        window.profile().settings().set(plainBackdropSetting, true);
        for (const QSize size : {QSize(853, 500), QSize(1280, 800), QSize(800, 1000), QSize(2560, 1080)}) {
            window.main().resize(size);
            run(window, "home");
            QCoreApplication::processEvents();
            QCOMPARE(unreachableButtons(window), QStringList());
            window.press("Match-3");
            for (int chapter = 0; chapter < journeySize("match3") / 10; ++chapter) {
                QCOMPARE(unreachableButtons(window).join(" | "), "");
                window.key(Qt::Key_PageDown);
            }
        }
    }
};

TERCET_TEST(JourneyTest)

} // namespace journeytest

#include "journeytest.moc"

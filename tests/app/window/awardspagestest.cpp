#include "app/pages/appearance.h"
#include "app/pages/awards/awardtoast.h"
#include "app/pages/calendar/calendarpage.h"
#include "app/pages/datetext.h"
#include "app/play/manner.h"
#include "app/session/journey.h"
#include "app/storage/dailies.h"
#include "app/storage/playerbackups.h"
#include "core/catalog/modes.h"
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTableView>

namespace awardspagestest {

using namespace tercet;
using namespace tercet::test;

namespace {

void winProof(const Window& window, const char* mode, int index)
{
    const OpenPackPtr pack = journeyOf(window.profile(), *must(modeNamed(mode)));
    const Draft& draft = pack->pack().levels[index];
    window.profile().queueScores(
        {{.record = importGame(must(pack->level(index)), draft.games.at(0)).replayed.record,
          .title = QString::fromStdString(draft.about.title),
          .packTitle = pack->info().title}});
}

void run(const Window& window, const QString& command)
{
    window.main().services().commands.trigger(command);
    QCoreApplication::sendPostedEvents();
}

QString focusText()
{
    const QWidget* const focus = QApplication::focusWidget();
    return focus->property("text").toString() + '\n' + focus->accessibleDescription();
}

QDate chosenDayIn(const Window& window)
{
    return window.main().findChild<CalendarPage*>()->chosenDay();
}

} // namespace

/// The pages of awards, daily puzzles and scores, and the list of players.
class AwardsPagesTest : public QObject {
    Q_OBJECT

private slots:
    void medalsAndStatisticsAreReadWithTheKeyboard()
    {
        const Window window;
        winProof(window, "sokoban", 0);
        run(window, "awards");
        QTRY_VERIFY(window.texts().contains("1 of 32 earned"));
        window.arrows("r");
        VERIFY_HAS(focusText(), "Off We Go\nWin a level.\nEarned on " + DateText::full(QDate::currentDate()));
        window.arrows("r");
        QCOMPARE(focusText(), "Tercet\nWin a level in 3 different games.\n1 of 3");
        window.arrows("d");
        VERIFY_HAS(focusText(), "Daily Bread");
        window.press("Statistics");
        VERIFY_HAS(window.named<QWidget>("Sokoban").accessibleDescription(), "Games finished: 1\nWins: 1");
        VERIFY_HAS(window.named<QWidget>("Sokoban").accessibleDescription(),
                   QString("Stars: 3 / %1").arg(3 * (journeySize("sokoban") + journeySize("more-boxes"))));
        window.key(Qt::Key_Escape);
        QCOMPARE(window.main().pages().page(), Page::Home);
    }

    void aToastLeavesTheKeyboardAloneAndGoesWithItsPlayer()
    {
        const Window window;
        const AwardToast toast(window.main().services(), window.main().pages());
        window.openBundled("sokoban", 2);
        const QWidget* const focus = QApplication::focusWidget();
        winProof(window, "sokoban", 0);
        QTRY_VERIFY(toast.isVisible());
        QCOMPARE(toast.accessibleName(), "New achievement: Off We Go");
        QTRY_VERIFY(window.main().rect().contains(toast.geometry().adjusted(0, 0, 0, -1)));
        QCOMPARE(QApplication::focusWidget(), focus);
        QVERIFY(window.main().childAt(toast.geometry().center()) != &toast);
        window.main().changePlayer([&] { window.profile().switchPlayer({}); });
        QCoreApplication::sendPostedEvents();
        QVERIFY(!toast.isVisible());
    }

    void withReducedMotionAToastStandsAtOnceAndThenGoes()
    {
        const Window window;
        window.profile().settings().set(calmSetting, true);
        const AwardToast toast(window.main().services(), window.main().pages());
        winProof(window, "sokoban", 0);
        QTRY_VERIFY(toast.isVisible());
        QVERIFY(toast.x() >= 0);
        QTRY_VERIFY_WITH_TIMEOUT(!toast.isVisible(), 10'000);
    }

    void inChineseThePagesHaveNoEnglishWord()
    {
        const Window window;
        window.profile().settings().set(languageSetting, QString("zh_CN"));
        QTRY_VERIFY(!window.texts().contains("Awards"));
        winProof(window, "sokoban", 0);
        QTRY_VERIFY(window.main().services().awards.isUpToDate());
        for (const char* const command : {"awards", "daily", "players"}) {
            run(window, command);
            QCOMPARE(QRegularExpression("[A-Za-z]{3,}").match(window.texts()).captured(), "");
        }
    }

    void manyAchievementsShareOneToast()
    {
        const Window window;
        const AwardToast toast(window.main().services(), window.main().pages());
        for (int level = 0; level < 20; ++level)
            winProof(window, "sokoban", level);
        QTRY_VERIFY(window.main().services().awards.isUpToDate());
        VERIFY_HAS(toast.accessibleName(), " achievements");
    }

    void theCalendarGoesBackButNotAhead()
    {
        const Window window;
        const QDate today = QDate::currentDate();
        run(window, "daily");
        window.arrows("rd");
        QCOMPARE(chosenDayIn(window), today);
        window.arrows("ul");
        window.key(Qt::Key_PageUp);
        const QDate past = today.addDays(-8).addMonths(-1);
        QCOMPARE(chosenDayIn(window), past);
        VERIFY_HAS(focusText(), DateText::withWeekday(past));
        window.press("Previous month");
        QCOMPARE(chosenDayIn(window), past.addMonths(-1));
        window.press(DateText::withWeekday(QDate(past.addMonths(-1).year(), past.addMonths(-1).month(), 15)));
        QCOMPARE(chosenDayIn(window).day(), 15);
        window.press("Today");
        QCOMPARE(chosenDayIn(window), today);
    }

    void aPastDayIsPlayedAndMarkedButStartsNoStreak()
    {
        const Window window;
        const QDate yesterday = QDate::currentDate().addDays(-1);
        run(window, "daily");
        window.arrows("l");
        window.press("Play Collapse");
        QTRY_COMPARE_WITH_TIMEOUT(window.main().pages().page(), Page::Play, 120'000);
        const LevelPtr level = window.attempt().history().level();
        const Pack daily = generatePack(
            level->mode(), dailyRequest(yesterday.year(), yesterday.month(), yesterday.day()), {});
        QVERIFY(
            window.attempt().play(importGame(level, daily.levels.at(0).games.at(0)).replayed.record.moves));
        run(window, "daily");
        QCOMPARE(chosenDayIn(window), yesterday);
        VERIFY_HAS(focusText(), "Sokoban: Not won yet\nCollapse: Won later");
        VERIFY_HAS(window.texts(), "Start a streak");
        window.key(Qt::Key_Return);
        VERIFY_HAS(focusText(), "Play Match-3");
    }

    void scoresFollowTheLanguage()
    {
        const Window window;
        winProof(window, "sokoban", 0);
        run(window, "scores");
        const auto title = [&] {
            return window.main().findChild<QTableView*>()->model()->index(0, 3).data().toString();
        };
        VERIFY_HAS(title(), "Clocking In");
        window.profile().settings().set(languageSetting, QString("zh_CN"));
        QTRY_VERIFY2(!title().contains(QRegularExpression("[A-Za-z]")), qPrintable(title()));
        QVERIFY(!title().isEmpty());
    }

    void removingAPlayerAsksFirstAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("nameAfter");
        QTest::newRow("reset") << "Reset progress" << "<b>Ann";
        QTest::newRow("delete") << "Delete player" << "Player";
    }

    void removingAPlayerAsksFirstAndCanBeUndone()
    {
        QFETCH(const QString, button);
        Window window;
        window.profile().renamePlayer("<b>Ann");
        winProof(window, "sokoban", 0);
        run(window, "players");
        window.press(button);
        VERIFY_HAS(window.texts(), "<b>Ann");
        window.press("Cancel");
        QCOMPARE(window.profile().progress().solvedLevels(), 1);
        window.press(button);
        window.press(button);
        QTRY_COMPARE(window.profile().progress().solvedLevels(), 0);
        QTEST(window.profile().player().name, "nameAfter");

        window.relaunch();
        run(window, "players");
        window.press("Backups");
        window.press("Bring back");
        QTRY_COMPARE(window.notice(), "<b>Ann is back.");
        QCOMPARE(window.profile().progress().solvedLevels(), 1);
        QCOMPARE(window.profile().players().size(), 1U);
    }

    void erasingABackupAsksFirst()
    {
        const Window window;
        window.main().changePlayer([&] { resetProgress(window.profile(), window.profile().player()); });
        QCoreApplication::sendPostedEvents();
        run(window, "players");
        window.press("Backups");
        window.press("Erase for good");
        QCOMPARE(playerBackupsIn(window.profile()).size(), 1U);
        window.press("Erase for good");
        QVERIFY(playerBackupsIn(window.profile()).empty());
        VERIFY_HAS(window.texts(), "is kept here");
    }
};

TERCET_TEST(AwardsPagesTest)

} // namespace awardspagestest

#include "awardspagestest.moc"

#include "app/session/awards/awards.h"
#include "app/files/qttext.h"
#include "app/session/awards/awardstally.h"
#include "app/session/awards/featcache.h"
#include "app/storage/playerbackups.h"
#include "core/catalog/modes.h"
#include "tests/support/home.h"

namespace awardstest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// A bundled level's proof.
NewScore proofOf(const Pack& pack, int index, const char* help = "")
{
    return {.record =
                importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0)).replayed.record,
            .clock = std::chrono::seconds(30),
            .help = HelpSet::fromText(help)};
}

const Pack& sokobanIn(Profile& profile)
{
    return journeyOf(profile, *must(modeNamed("sokoban")))->pack();
}

QString earnedIn(const std::vector<AchievementProgress>& achievements)
{
    QStringList ids;
    for (const AchievementProgress& progress : achievements) {
        if (progress.isEarned())
            ids.append(toQt(progress.achievement->id));
    }
    return ids.join(' ');
}

AchievementProgress progressOf(const AwardsReport& report, std::string_view id)
{
    return report.achievements.at(
        std::ranges::find(report.achievements, id, [](const auto& each) { return each.achievement->id; }) -
        report.achievements.begin());
}

/// Awards, with all that it has announced.
struct Watcher {
    Awards awards;
    QStringList announced;

    explicit Watcher(Profile& profile) : awards(profile)
    {
        QObject::connect(&awards, &Awards::earned,
                         [this](const auto& earned) { announced.append(earnedIn(earned)); });
    }

    const AwardsReport& report()
    {
        awards.hurry();
        if (!QTest::qWaitFor([this] { return awards.isUpToDate(); }, 60'000))
            throw std::runtime_error("there is no report");
        return *awards.report();
    }
};

const QDate firstDay(2026, 3, 1);

ScoreEntry gameOn(int day, const char* mode, Status status = Status::Won)
{
    return {.mode = mode,
            .level = {std::string(mode) + std::to_string(day)},
            .status = status,
            .date = firstDay.addDays(day).startOfDay()};
}

ScoreEntry dailyOn(int day, const char* mode, bool isLate = false)
{
    ScoreEntry game = gameOn(day, mode);
    game.daily = {.day = firstDay.addDays(day), .isLate = isLate};
    return game;
}

AwardsReport reportOf(const std::vector<ScoreEntry>& games)
{
    const JourneyLevels none({});
    AwardsTally tally(none);
    for (const ScoreEntry& game : games)
        tally.add(game, {});
    return tally.report();
}

} // namespace

/// Achievements and statistics, as a function of the stored games.
class AwardsTest : public QObject {
    Q_OBJECT

private slots:
    void eachAchievementHasItsOwnIdAPictureAndARowInTheManual()
    {
        const QString manual = QString::fromUtf8(readFile(sourcePath("docs/awards.md")));
        const AwardsReport report = reportOf({});
        std::set<std::string_view> ids;
        for (const AchievementProgress& progress : report.achievements) {
            const Achievement& achievement = *progress.achievement;
            ids.insert(achievement.id);
            QVERIFY(QFile::exists(sourcePath("resources/themes/dark/" + toQt(achievement.picture) + ".svg")));
            const QString task =
                QString(achievement.task.text)
                    .replace("%1", QLocale(QLocale::English).toString(qlonglong{achievement.target}));
            QVERIFY2(manual.contains(QString("| %1 | %2 |").arg(achievement.title.text, task)),
                     qPrintable(task));
        }
        QCOMPARE(ids.size(), report.achievements.size());
        QCOMPARE(earnedIn(report.achievements), "");
    }

    void anAchievementIsAnnouncedOnceAlsoOverARestart()
    {
        Home home;
        {
            Watcher watcher(*home.profile);
            QCOMPARE(earnedIn(watcher.report().achievements), "");
            for (const int level : {0, 1}) {
                home.profile->queueScores({proofOf(sokobanIn(*home.profile), level)});
                QCOMPARE(watcher.report().play.wins, level + 1);
            }
            QCOMPARE(watcher.announced, {"first-win"});
        }
        home.reopen();
        Watcher watcher(*home.profile);
        QCOMPARE(earnedIn(watcher.report().achievements), "first-win");
        QCOMPARE(watcher.report().play.time, std::chrono::minutes(1));
        QVERIFY(watcher.announced.isEmpty());
    }

    void helpIsNoSkill_data()
    {
        QTest::addColumn<QByteArray>("help");
        QTest::addColumn<QString>("earned");
        QTest::addColumn<int>("stars");
        QTest::addColumn<int>("levelsAtPar");
        QTest::newRow("undo") << QByteArray("undo") << "first-win next-chapter perfectionist" << 30 << 10;
        QTest::newRow("hint") << QByteArray("hint") << "first-win next-chapter" << 10 << 0;
        QTest::newRow("replay") << QByteArray("replay") << "" << 0 << 0;
    }

    void helpIsNoSkill()
    {
        QFETCH(const QByteArray, help);
        const Home home;
        for (int level = 0; level < 10; ++level)
            home.profile->queueScores({proofOf(sokobanIn(*home.profile), level, help.constData())});
        Watcher watcher(*home.profile);
        const AwardsReport& report = watcher.report();
        QTEST(earnedIn(report.achievements).remove(" not-a-push-wasted"), "earned");
        QTEST(report.play.stars, "stars");
        QTEST(static_cast<int>(progressOf(report, "foreman").reached), "levelsAtPar");
        QCOMPARE(report.play.games, 10);
    }

    void aLevelCountsOnceHoweverOftenItIsWon()
    {
        const Home home;
        const LevelPtr level = levelOf("#####\n#@$.#\n#   #\n#####");
        home.profile->queueScores(
            {{.record = played(level, "R").record}, {.record = played(level, "duR").record}});
        Watcher watcher(*home.profile);
        QCOMPARE(progressOf(watcher.report(), "warehouse-master").reached, 1);
        QCOMPARE(progressOf(watcher.report(), "special-delivery").reached, 2);
    }

    void aProfileOfTheFirstReleaseGetsItsOwnAtOnce()
    {
        Home home;
        home.openGolden("profile-1");
        Watcher watcher(*home.profile);
        QCOMPARE(progressOf(watcher.report(), "tercet").date.toUTC().date(), QDate(2026, 12, 25));
        VERIFY_HAS(watcher.announced.join('|'), "first-win tercet");
    }

    void aResetTakesThemAwayAndItsBackupBringsThemBack()
    {
        const Home home;
        const Player player = home.profile->player();
        Watcher watcher(*home.profile);
        // The switch comes while the report is being made.
        home.profile->queueScores({proofOf(sokobanIn(*home.profile), 0)});
        resetProgress(*home.profile, player);
        QCOMPARE(earnedIn(watcher.report().achievements), "");
        restoreBackup(*home.profile, player.id);
        QCOMPARE(earnedIn(watcher.report().achievements), "first-win");
    }

    void aStreakIsOfAnyModeAndALateWinMendsNone()
    {
        std::vector<ScoreEntry> games;
        for (int day = 0; day < 11; ++day)
            games.push_back(dailyOn(day, day % 2 == 0 ? "sokoban" : "match3", day == 3));
        const AwardsReport report = reportOf(games);
        QCOMPARE(report.longestStreak, 7);
        QCOMPARE(report.play.dailies, 11);
        QCOMPARE(progressOf(report, "week-on-fire").date, games.back().date);
        QCOMPARE(progressOf(report, "time-traveller").reached, 1);
        QCOMPARE(progressOf(report, "full-house").reached, 1);
        QCOMPARE(
            earnedIn(
                reportOf({dailyOn(0, "sokoban"), dailyOn(0, "match3"), dailyOn(0, "collapse")}).achievements),
            "first-win tercet daily-bread full-house");
    }

    void onlyLossesBeforeTheFirstWinAreOvercome()
    {
        const ScoreEntry loss = gameOn(0, "match3", Status::Lost);
        const ScoreEntry win = gameOn(0, "match3");
        QVERIFY(progressOf(reportOf({loss, loss, loss, win}), "never-give-up").isEarned());
        QCOMPARE(progressOf(reportOf({loss, win, loss, loss, loss, win}), "never-give-up").reached, 1);
    }

    void aDamagedCacheAndADamagedRecordAreHarmless()
    {
        const Home home;
        ScoreEntry game = must(makeScoreRow({}, proofOf(sokobanIn(*home.profile), 0))).entry;
        FeatCache cache;
        cache.add(game);
        QCOMPARE(FeatCache::fromText(cache.text()).of(game).at(0), 1);
        QVERIFY(FeatCache::fromText(cache.text().replace(" 1", " 9")).lacks(game));
        QVERIFY(FeatCache::fromText(cache.text().chopped(3)).lacks(game));
        game.record.truncate(20);
        cache.add(game);
        QVERIFY(cache.of(game).empty());
    }

    void manyGamesAreReplayedOnceAndNotAtStartUp()
    {
        Home home;
        std::vector<NewScore> games;
        for (int level = 0; level < 30; ++level)
            games.push_back(proofOf(sokobanIn(*home.profile), level));
        home.profile->queueScores(games);
        const FeatValues feats = Watcher(*home.profile).report().modes.at(1).feats;
        home.reopen();
        const QString cache =
            playerFolderIn(home.profile->folder(), home.profile->player().id) + "/feats.cache";
        QCOMPARE(FeatCache::fromText(readFile(cache)).size(), 30);
        Watcher watcher(*home.profile);
        home.profile->storage().wait();
        QCoreApplication::processEvents();
        QVERIFY(!watcher.awards.report());
        QCOMPARE(watcher.report().modes.at(1).feats, feats);
    }
};

TERCET_TEST(AwardsTest)

} // namespace awardstest

#include "awardstest.moc"

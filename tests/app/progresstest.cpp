#include "app/storage/archive.h"
#include "app/storage/dailies.h"
#include "app/storage/scorefile.h"
#include "core/catalog/modes.h"
#include "core/collapse/variants.h"
#include "tests/support/home.h"

namespace progresstest {

using namespace tercet;
using namespace tercet::test;

namespace {

using Origin = ScoreEntry::Origin;

LevelPtr corridor()
{
    return levelOf(jsonPack("sokoban", R"("tiles": ["######", "#@$ .#", "#    #", "######"], "par": 2)"));
}

NewScore win(const char* help, const char* moves = "RR")
{
    return {.record = played(corridor(), moves).record, .help = HelpSet::fromText(help)};
}

/// The stars, and whether the level is solved, has a best and has a streak on `day`.
QString earnedIn(Profile& profile, QDate day = {})
{
    const LevelProgress progress = profile.progress().of(corridor()->id());
    return QString::number(progress.stars(*corridor()).value_or(-1)) + (progress.isSolved ? " solved" : "") +
           (progress.own ? " best" : "") + (hasWonDaily(profile, corridor()->mode(), day) ? " streak" : "");
}

} // namespace

/// What wins earn, by the help that they had.
class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void aWinEarnsWhatItsHelpAllows()
    {
        const QDate day(2026, 12, 30);
        for (const auto& [help, earned] : {std::pair{"none", "3 solved best streak"},
                                           {"undo, booster", "3 solved best streak"},
                                           {"hint", "1 solved"},
                                           {"replay", "0"},
                                           {"hint, replay", "0"}}) {
            Home home;
            QCOMPARE(earnedIn(*home.profile, day), "0");
            NewScore game = win(help);
            game.daily = {day};
            home.profile->queueScores({game});
            QCOMPARE(earnedIn(*home.profile, day), earned);
            home.reopen();
            QCOMPARE(earnedIn(*home.profile, day), earned);
        }
    }

    void anImportedSolutionEarnsNoStars()
    {
        for (const auto& [help, earned] : {std::pair{"none", "0 solved"}, {"replay", "0"}}) {
            const Home home;
            NewScore game = win(help);
            game.origin = Origin::Imported;
            home.profile->queueScores({game});
            QCOMPARE(earnedIn(*home.profile), earned);
        }
    }

    void theSameMovesCountOnceWithTheLeastHelpInAnyOrder()
    {
        std::array<std::string, 3> helps{"hint", "none", "replay"};
        for (bool hasOrder = true; hasOrder; hasOrder = std::ranges::next_permutation(helps).found) {
            Home home;
            for (const std::string& help : helps)
                home.profile->queueScores({win(help.c_str())});
            // First as the queue has it, and then as the database does.
            for (int start = 0; start < 2; ++start, home.reopen()) {
                QCOMPARE(home.profile->scores().played().size(), 1U);
                QCOMPARE(home.profile->scores().played().front().help.text(), "none");
                QCOMPARE(earnedIn(*home.profile), "3 solved best");
            }
        }
    }

    void aMergeKeepsTheGameWithLessHelp()
    {
        const Home clean;
        clean.profile->queueScores({win("none")});
        const QString archive = clean.folder.filePath("clean.tercet-profile");
        must(exportProfile(*clean.profile, archive));

        const Home helped;
        helped.profile->switchPlayer(clean.profile->player().id);
        helped.profile->queueScores({win("replay")});
        const QString back = helped.folder.filePath("helped.tercet-profile");
        must(exportProfile(*helped.profile, back));
        QCOMPARE(must(importProfile(*helped.profile, archive)).games, 1);
        QCOMPARE(must(importProfile(*clean.profile, back)).games, 0);
        for (const Home* const home : {&clean, &helped}) {
            QCOMPARE(earnedIn(*home->profile), "3 solved best");
            QCOMPARE(home->profile->scores().played().size(), 1U);
        }
    }

    void aGameOfTheFirstReleaseKeepsItsStarsButIsNoBestIfHelped()
    {
        Home home;
        home.profile->queueScores({win("hint")});
        home.profile.reset();
        {
            ScoreFile file(scoresPathIn(home.path()));
            must(file.open());
            must(file.database().execute("UPDATE games SET award_rules = 1, stars = 0"));
        }
        home.reopen();
        QCOMPARE(earnedIn(*home.profile), "3 solved");
    }

    void aRunSolvesNoLevelAndTheSolversIsNoBest()
    {
        const Home home;
        const LevelPtr level = levelOf("0011\n2233\n");
        Record run{level, collapse::popStarRun, Seed{4}};
        Random random(Seed{1});
        while (const std::optional<Move> move = randomMove(*replay(run).game, random))
            run.moves.push_back(*move);
        home.profile->queueScores({{.record = run, .help = HelpSet::fromText("replay")}});
        QVERIFY(home.profile->progress().of(level->id(), run.variant).known);
        QVERIFY(!home.profile->progress().of(level->id(), run.variant).own);
        home.profile->queueScores({{.record = run}, win("none")});
        QVERIFY(home.profile->progress().of(level->id(), run.variant).own);
        QCOMPARE(home.profile->progress().solvedLevels(), 1);
    }

    void aStreakCountsDaysInARow()
    {
        const Home home;
        Profile& profile = *home.profile;
        const Mode& mode = corridor()->mode();
        const QDate first(2026, 12, 30);
        for (const int days : {0, 1, 2}) {
            const QDate day = first.addDays(days);
            recordDailyStart(profile.playerData(), *corridor(), day, day);
            QVERIFY(dayOfDaily(profile.playerData(), *levelOf("#@$.#"), day).day.isNull());
            QVERIFY(dayOfDaily(profile.playerData(), *corridor(), day.addDays(2)).isLate);
            QCOMPARE(streakOf(profile, mode, day), days);
            NewScore game = win("none", (std::to_string(days + 1) + "(du)RR").c_str());
            game.daily = dayOfDaily(profile.playerData(), *corridor(), day.addDays(1));
            profile.queueScores({game});
        }
        QCOMPARE(streakOf(profile, mode, first.addDays(3)), 3);
        QCOMPARE(streakOf(profile, mode, first.addDays(4)), 0);
    }

    void aStreakAndASaveOutlastTheChangeOfGenerator()
    {
        Home home;
        const Mode& mode = *must(modeNamed("match3"));
        std::vector<int> rules;
        for (const QDate day : {QDate(2027, 1, 31), QDate(2027, 2, 1)}) {
            const Pack pack = generatePack(mode, dailyRequest(day.year(), day.month(), day.day()), {});
            const LevelPtr level = must(checkLevel(pack, 0));
            const Record proof = importGame(level, pack.levels[0].games.at(0)).replayed.record;
            rules.push_back(level->rulesVersion());
            recordDailyStart(home.profile->playerData(), *level, day, day);
            home.profile->saves().store(
                must(History::restore(level, Variant::plain, {{proof.seed, {proof.moves.front()}}}, {0, 1})),
                {});
            home.reopen();
            const SavedAttempt saved = home.profile->saves().load(level->id(), Variant::plain).value();
            QCOMPARE(saved.history.cursor(), 1);
            home.profile->queueScores(
                {{.record = {saved.history.level(), Variant::plain, proof.seed, proof.moves},
                  .daily = dayOfDaily(home.profile->playerData(), *saved.history.level(), day)}});
        }
        QCOMPARE(rules, (std::vector{1, 3}));
        QCOMPARE(streakOf(*home.profile, mode, QDate(2027, 2, 1)), 2);
    }

    void aLateWinIsMarkedButMendsNoStreak()
    {
        Home home;
        const Mode& mode = corridor()->mode();
        const QDate today(2026, 3, 10);
        const QDate yesterday = today.addDays(-1);
        recordDailyStart(home.profile->playerData(), *corridor(), yesterday, today);
        NewScore game = win("none");
        game.daily = dayOfDaily(home.profile->playerData(), *corridor(), today);
        home.profile->queueScores({game});
        for (int run = 0; run < 2; ++run) {
            QVERIFY(home.profile->progress().hasWonDaily(mode, {.day = yesterday, .isLate = true}));
            QVERIFY(!hasWonDaily(*home.profile, mode, yesterday));
            QCOMPARE(streakOf(*home.profile, today), 0);
            home.reopen();
        }
    }

    void aDailyStaysInTimeOverMidnightWhateverIsStartedMeanwhile()
    {
        const Home home;
        Settings& data = home.profile->playerData();
        const QDate day(2026, 3, 10);
        recordDailyStart(data, *corridor(), day, day);
        recordDailyStart(data, *levelOf("#@$.#"), day.addDays(-5), day);
        recordDailyStart(data, *corridor(), day, day.addDays(1));
        QCOMPARE(dayOfDaily(data, *corridor(), day.addDays(1)).text(), "2026-03-10");
        QCOMPARE(dayOfDaily(data, *levelOf("#@$.#"), day).text(), "late 2026-03-05");
    }
};

TERCET_TEST(ProgressTest)

} // namespace progresstest

#include "progresstest.moc"

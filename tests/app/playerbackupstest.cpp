#include "app/storage/playerbackups.h"
#include "app/storage/archive.h"
#include "app/storage/scorefile.h"
#include "core/game/history.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"

#include <QDirIterator>

namespace playerbackupstest {

using namespace tercet;
using namespace tercet::test;

LevelPtr hall()
{
    return levelOf("#######\n#@ $ .#\n#######");
}

/// Gives the current player a name, a win and a game in progress.
Player playAs(Profile& profile, const QString& name)
{
    profile.renamePlayer(name);
    profile.queueScores({{.record = played(hall(), "rRR").record, .title = "Hall"}});
    profile.saves().store(
        must(History::restore(hall(), Variant::plain, {{defaultSeed, played(hall(), "r").record.moves}}, {})),
        {});
    profile.sync();
    return profile.player();
}

/// Ann and Bo have played, and Bo is the current player.
struct Family : Home {
    Player ann = playAs(*profile, "Ann");
    Player bo = (profile->switchPlayer({}), playAs(*profile, "Bo"));
};

/// The current player with their wins and saves; the players; the names in the scores; the backups.
QString stateOf(Profile& profile)
{
    QStringList players;
    QStringList scores;
    QStringList backups;
    for (const Player& player : profile.players())
        players.append(player.name);
    for (const ScoreEntry& game : profile.scores().played())
        scores.append(game.player.name);
    for (const PlayerBackup& backup : playerBackupsIn(profile))
        backups.append(backup.player.name + (backup.removal == Removal::Reset ? " reset" : " deleted"));
    return QString("%1 %2%3; %4; %5; %6")
        .arg(profile.player().name, QString::number(profile.progress().solvedLevels()),
             profile.saves().has(hall()->id(), Variant::plain) ? " saved" : "", players.join(' '),
             scores.join(' '), backups.join(", "));
}

constexpr const char* untouched = "Bo 1 saved; Ann Bo; Ann Bo; ";
constexpr const char* afterReset = "Bo 0; Ann Bo; Ann; Bo reset";

bool anyFileHolds(const QString& folder, const QByteArray& text)
{
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (readFile(files.next()).contains(text))
            return true;
    }
    return false;
}

void whileLocked(const QString& path, const std::function<void()>& work)
{
    ScoreFile other(path);
    must(other.open());
    must(other.database().execute("BEGIN EXCLUSIVE"));
    work();
}

/// Resetting and deleting players, and undoing that.
class PlayerBackupsTest : public QObject {
    Q_OBJECT

private slots:
    void aResetCanBeUndoneAfterARestart()
    {
        Family home;
        resetProgress(*home.profile, home.bo);
        QCOMPARE(stateOf(*home.profile), afterReset);
        home.reopen();
        QCOMPARE(stateOf(*home.profile), afterReset);
        restoreBackup(*home.profile, home.bo.id);
        QCOMPARE(stateOf(*home.profile), untouched);
        home.reopen();
        QCOMPARE(stateOf(*home.profile), untouched);
        QCOMPARE(home.told(), QStringList());
    }

    void whatWasPlayedSinceAResetOutlastsItsUndoing()
    {
        const Family home;
        resetProgress(*home.profile, home.bo);
        playAs(*home.profile, "Bo2");
        restoreBackup(*home.profile, home.bo.id);
        QCOMPARE(stateOf(*home.profile), "Bo 1 saved; Ann Bo Bo2; Ann Bo Bo2; ");
    }

    void anotherPlayerCanBeResetOrDeleted()
    {
        const Family home;
        resetProgress(*home.profile, home.ann);
        QCOMPARE(stateOf(*home.profile), "Bo 1 saved; Ann Bo; Bo; Ann reset");
        restoreBackup(*home.profile, home.ann.id);
        deletePlayer(*home.profile, home.bo);
        QCOMPARE(stateOf(*home.profile), "Ann 1 saved; Ann; Ann; Bo deleted");
    }

    void thePresentAndTheLastPlayerCanBeDeleted()
    {
        Family home;
        deletePlayer(*home.profile, home.bo);
        QCOMPARE(stateOf(*home.profile), "Ann 1 saved; Ann; Ann; Bo deleted");
        deletePlayer(*home.profile, home.ann);
        home.reopen();
        QVERIFY(stateOf(*home.profile).startsWith("Player 0; Player; ; "));
        restoreBackup(*home.profile, home.ann.id);
        restoreBackup(*home.profile, home.bo.id);
        QCOMPARE(stateOf(*home.profile), untouched);
    }

    void aLockedDatabaseHindersNothing()
    {
        Family home;
        whileLocked(home.path("scores.sqlite"), [&] {
            resetProgress(*home.profile, home.bo);
            home.reopen();
            QCOMPARE(stateOf(*home.profile), afterReset);
            restoreBackup(*home.profile, home.bo.id);
        });
        home.reopen();
        QCOMPARE(stateOf(*home.profile), untouched);
    }

    void aFullDiskLosesNothing()
    {
        NEED_DISK_FAULTS();
        Family home;
        withFileSizeLimit(0, [&] {
            resetProgress(*home.profile, home.bo);
            QVERIFY(!home.told().isEmpty());
            QCOMPARE(stateOf(*home.profile), afterReset);
        });
        home.reopen();
        QCOMPARE(stateOf(*home.profile), afterReset);

        withFileSizeLimit(0, [&] {
            deletePlayer(*home.profile, home.ann);
            home.profile.reset();
        });
        home.reopen();
        QCOMPARE(stateOf(*home.profile), afterReset);
    }

    void aCrashBeforeTheSettingsAreWrittenLeadsToTheSuccessor()
    {
        Home home;
        const Player bo = playAs(*home.profile, "Bo");
        const QByteArray settings = readFile(home.path("settings.ini"));
        resetProgress(*home.profile, bo);
        home.profile.reset();
        writeFile(home.path("settings.ini"), settings);
        home.reopen();
        QCOMPARE(stateOf(*home.profile), "Bo 0; Bo; ; Bo reset");
    }

    void erasingLeavesNoTraceAndOutlastsALock()
    {
        Family home;
        home.profile->switchPlayer({});
        const Player gone = playAs(*home.profile, "Xanthippe");
        deletePlayer(*home.profile, gone);
        home.profile->switchPlayer(home.bo.id);
        whileLocked(home.path("scores.sqlite"), [&] {
            eraseBackup(*home.profile, gone.id);
            QCOMPARE(stateOf(*home.profile), untouched);
            home.profile.reset();
        });
        QVERIFY(anyFileHolds(home.path(), "Xanthippe"));
        home.reopen();
        home.profile->sync();
        QCOMPARE(stateOf(*home.profile), untouched);
        QVERIFY(!anyFileHolds(home.path(), "Xanthippe"));
        QVERIFY(!QFile::exists(home.path("players/" + gone.id + "/progress")));
    }

    void anImportRemovesNobodyAndBringsBackWhoIsMissing()
    {
        const Family home;
        const QString whole = home.folder.filePath("whole");
        const QString without = home.folder.filePath("without");
        must(exportProfile(*home.profile, whole));
        deletePlayer(*home.profile, home.ann);
        must(exportProfile(*home.profile, without));

        const Home other;
        must(importProfile(*other.profile, without));
        QCOMPARE(stateOf(*other.profile), "Bo 1 saved; Bo; Bo; Ann deleted");

        eraseBackup(*home.profile, home.ann.id);
        for (const QString& archive : {whole, without}) {
            must(importProfile(*home.profile, archive));
            QCOMPARE(stateOf(*home.profile), untouched);
        }
    }
};

TERCET_TEST(PlayerBackupsTest)

} // namespace playerbackupstest

#include "playerbackupstest.moc"

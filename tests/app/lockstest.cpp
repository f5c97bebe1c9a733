#include "app/files/bytes.h"
#include "app/storage/archive.h"
#include "app/storage/scorefile.h"
#include "app/storage/writelock.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"

#include <QThread>

#include <future>

namespace lockstest {

using namespace tercet;
using namespace tercet::test;

namespace {

NewScore win(int detours)
{
    return {.record = played(levelOf("#####\n#@$.#\n#   #\n#####"),
                             QString("du").repeated(detours).toStdString() + 'R')
                          .record};
}

/// Holds the score database as another program would.
class DatabaseLock {
public:
    explicit DatabaseLock(const Home& home) : m_file(scoresPathIn(home.path()))
    {
        must(m_file.open());
        must(m_file.database().execute("BEGIN EXCLUSIVE"));
    }

private:
    ScoreFile m_file;
};

std::size_t gamesInDatabase(const Home& home)
{
    ScoreFile file(scoresPathIn(home.path()));
    must(file.openToRead());
    return must(file.select({})).size();
}

} // namespace

/// A profile whose files somebody else holds, or that could not be written for a while.
class LocksTest : public QObject {
    Q_OBJECT

private slots:
    void aLockedDatabaseHidesNoScoreAndLosesNone()
    {
        Home home;
        home.profile->queueScores({win(1)});
        home.profile.reset();
        {
            const DatabaseLock lock(home);
            home.reopen();
            QCOMPARE(home.profile->progress().solvedLevels(), 1);
            home.profile->queueScores({win(0)});
            home.profile->sync();
            QVERIFY(home.profile->storage().pendingStakes().empty());
            VERIFY_HAS(home.told().join(' '), "locked");

            home.reopen();
            const std::vector<ScoreEntry> games = home.profile->scores().played();
            QCOMPARE(games.size(), 2U);
            QCOMPARE(must(home.profile->scores().record(games.back().id)).record.moveText(), "R");
            QCOMPARE(must(exportProfile(*home.profile, home.folder.filePath("all"))).games, 2);
            home.profile.reset();
        }
        QCOMPARE(gamesInDatabase(home), 1U);
        QCOMPARE(must(readScores(scoresPathIn(home.path()), {}, {})).size(), 2U);

        home.reopen();
        QCOMPARE(home.profile->scores().played().size(), 2U);
        home.profile->sync();
        QCOMPARE(gamesInDatabase(home), 2U);
        QVERIFY(QDir(home.path("waiting-scores")).isEmpty());
    }

    void aChangeToALockedDatabaseShowsAtOnceAndIsMadeLater()
    {
        Home home;
        home.profile->queueScores({win(1)});
        home.profile->sync();
        Scores& scores = home.profile->scores();
        {
            const DatabaseLock lock(home);
            home.profile->queueScores({win(0)});
            scores.rename(scores.played().back().id, "Short");
            scores.unlist(scores.played().front().id);
            home.profile->sync();
            QCOMPARE(scores.solutions({}).size(), 1U);
            QCOMPARE(scores.solutions({}).front().name, "Short");
        }
        home.reopen();
        QCOMPARE(home.profile->scores().solutions({}).size(), 1U);
        QCOMPARE(home.profile->scores().solutions({}).front().name, "Short");
    }

    void scoresAreSavedOnceAProfileThatStartedReadOnlyIsWritable()
    {
        NEED_DISK_FAULTS();
        Home home;
        home.profile->queueScores({win(1)});
        home.profile.reset();
        withReadOnlyFolder(home.folder.path(), [&] {
            home.reopen();
            QCOMPARE(home.profile->scores().played().size(), 1U);
            home.profile->queueScores({win(2)});
            home.profile->sync();
            QVERIFY(home.profile->storage().pendingStakes().contains(Stake::Score));
        });
        home.profile->queueScores({win(3)});
        home.profile->sync();
        QCOMPARE(gamesInDatabase(home), 3U);
    }

    void aFileThatIsOpenForAMomentIsReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        writeFile(path, "old");
        QFile scanned(path);
        QVERIFY(scanned.open(QIODevice::ReadOnly));
        const auto scanner = std::async(std::launch::async, [&] {
            QThread::msleep(100);
            scanned.close();
        });
        must(writeBytes(path, "new"));
        QCOMPARE(readFile(path), "new");
    }

    void aFileThatStaysOpenIsNotHarmedAndIsReplacedLater()
    {
        const Setting<QString> motto{"motto"};
        Home home;
        home.profile->settings().set(motto, "old");
        home.profile->sync();
        {
            QFile held(home.path("settings.ini"));
            QVERIFY(held.open(QIODevice::ReadOnly));
            home.profile->settings().set(motto, "new");
            home.profile->sync();
            QCOMPARE(home.profile->settings().get(motto), "new");
            VERIFY_HAS(held.readAll(), "motto=old");
            // Other systems replace an open file, and its reader keeps the old one.
            QCOMPARE(home.told().filter("settings.ini: another program has it locked").size(),
                     thisSystem == System::Windows ? 1 : 0);
        }
        home.reopen();
        QCOMPARE(home.profile->settings().get(motto), "new");
        QCOMPARE(QDir(home.path()).entryList({".tercet-draft-*"}, QDir::Files | QDir::Hidden), QStringList());
    }

    void theLockOfASlowWriterIsNotBroken()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        int writes = 0;
        const auto write = [&] { return ++writes, Result<void>(); };
        // Each try outlasts the age at which a crashed writer's lock is broken, and must leave the lock in
        // place.
        must(withWriteLock(path, [&] {
            for (int attempt = 0; attempt < 2; ++attempt) {
                if (const Result<void> other = withWriteLock(path, write);
                    other || other.error().code != ErrorCode::Busy)
                    return Result<void>(fail(ErrorCode::Damaged));
            }
            return Result<void>();
        }));
        QCOMPARE(writes, 0);
        must(withWriteLock(path, write));
        QCOMPARE(writes, 1);
    }

    void anExceptionInAWriteIsAFailureOfThatWrite()
    {
        StorageThread storage;
        storage.append({"file", []() -> Result<void> { throw std::runtime_error("odd"); }});
        storage.wait();
        QCOMPARE(errorText(storage.errors().take().at(0)), "file: unexpected error: odd");
    }
};

TERCET_TEST(LocksTest)

} // namespace lockstest

#include "lockstest.moc"

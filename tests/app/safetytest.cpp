#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/storage/archive.h"
#include "app/storage/inifile.h"
#include "app/storage/scorefile.h"
#include "app/storage/unsavedwork.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"

#include <QDirIterator>
#include <QSemaphore>
#include <QThread>

#include <atomic>

namespace safetytest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";
const Setting<QString> motto{"motto"};

Record walk(int turns, const QString& then = {})
{
    return played(levelOf(hall), (QString("du").repeated(turns) + then).toStdString()).record;
}

void saveWalk(Profile& profile, int turns)
{
    History history(levelOf(hall), Variant::plain, defaultSeed);
    must(history.play(walk(turns).moves));
    const std::optional<SavedAttempt> before = profile.saves().load(history.level()->id(), Variant::plain);
    profile.saves().store(history, before ? before->info : AttemptInfo{});
}

const PackInfo* ownPack(Profile& profile)
{
    const auto found = std::ranges::find_if(profile.library().packs(), &PackInfo::isOwn);
    return found == profile.library().packs().end() ? nullptr : &*found;
}

bool savePack(Profile& profile, int number)
{
    Pack pack = packOf(hall);
    pack.about = {std::to_string(number), {}, std::string(number, 'x')};
    const PackInfo* const before = ownPack(profile);
    bool isSaved = false;
    profile.library().save(pack, before != nullptr ? before->id : QString(),
                           before != nullptr ? before->digest : QByteArray(),
                           [&](const Result<OpenPackPtr>& saved) { isSaved = saved.has_value(); });
    profile.storage().wait();
    return isSaved;
}

/// A save, a setting, a score and an edited pack, each larger for a larger number.
void storeAll(Profile& profile, int number)
{
    saveWalk(profile, number);
    profile.settings().set(motto, QString(number, 'm'));
    profile.settings().flush();
    profile.addScores({{.record = walk(number, "rrRRR")}});
    std::ignore = savePack(profile, number);
    profile.storage().wait();
}

/// The numbers that a new start would find of the four.
QString foundIn(Profile& profile)
{
    const std::optional<SavedAttempt> save = profile.saves().load(levelOf(hall)->id(), Variant::plain);
    const std::vector<ScoreEntry> scores = profile.scores().played();
    const OpenPackPtr pack =
        ownPack(profile) != nullptr ? profile.library().open(ownPack(profile)->id) : nullptr;
    return QString("%1 %2 %3 %4")
        .arg(save ? save->history.cursor() / 2 : 0)
        .arg(profile.settings().get(motto).size())
        .arg(scores.empty() ? 0 : (scores.back().counters.moves - 5) / 2)
        .arg(pack ? pack->pack().about.notes.size() : 0);
}

QString foundIn(const QString& folder)
{
    Profile profile(folder, {});
    return foundIn(profile);
}

QStringList filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(files.next());
    return paths;
}

/// `failing` runs its argument while the disk fails.
void surviveFailure(Home& home, const std::function<void(const std::function<void()>&)>& failing)
{
    storeAll(*home.profile, 3);
    QCOMPARE(home.told(), QStringList());
    failing([&] {
        storeAll(*home.profile, 20'000);
        storeAll(*home.profile, 20'001);
    });
    const QStringList told = home.told();
    QVERIFY2(told.size() == 1 && told.front().contains("cannot be written"), qPrintable(told.join('\n')));
    QCOMPARE(foundIn(home.path()), "3 3 3 3");

    // The game, the settings and the scores have waited. The editor was told that its save failed.
    emit home.profile->errors().retryDue();
    home.profile->storage().wait();
    QCOMPARE(foundIn(home.path()), "20001 20001 20001 3");
    storeAll(*home.profile, 20'002);
    QCOMPARE(foundIn(home.path()), "20002 20002 20002 20002");
}

/// Keeps the storage thread inside one write for as long as it lives, as a disk that does not answer would.
/// It gives up after a while, so that a caller that does wait fails the test instead of hanging it.
class StalledDisk {
public:
    explicit StalledDisk(StorageThread& storage)
    {
        storage.append({"stalled", [state = m_state] {
                            state->gaveUp = !state->released.tryAcquire(1, 30'000);
                            return Result<void>();
                        }});
    }
    ~StalledDisk() { m_state->released.release(); }
    Q_DISABLE_COPY_MOVE(StalledDisk)

    [[nodiscard]] bool isStillStalled() const { return !m_state->gaveUp; }

private:
    struct Shared {
        QSemaphore released;
        std::atomic<bool> gaveUp = false;
    };
    std::shared_ptr<Shared> m_state = std::make_shared<Shared>();
};

} // namespace

/// What must not destroy a player's progress.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aFileSizeLimitLosesNothing()
    {
        NEED_DISK_FAULTS();
        Home home;
        surviveFailure(home, [](const auto& work) { withFileSizeLimit(4096, work); });
    }

    void aReadOnlyFolderLosesNothing()
    {
        NEED_DISK_FAULTS();
        Home home;
        surviveFailure(home, [&](const auto& work) { withReadOnlyFolder(home.folder.path(), work); });
    }

    void aFullOrNearlyFullDiskLosesNothing()
    {
        for (const int freeBytes : {0, 4096, 12'288}) {
            Home home;
            home.profile.reset();
            const auto fill = [&](const std::function<void()>& work) {
                QFile filler(home.folder.filePath("filler"));
                QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
                while (filler.write(QByteArray(4096, 'f')) > 0) {
                }
                filler.resize(filler.size() - freeBytes);
                work();
                filler.remove();
            };
            if (!withSmallDisk(home.folder.path(), [&] {
                    home.reopen();
                    surviveFailure(home, fill);
                    home.profile.reset();
                }))
                QSKIP("this user may not mount a small disk");
        }
    }

    void cutOffFilesAreSetAsideAndTheLastGoodCopiesAreUsed()
    {
        for (const int percent : {0, 30, 90}) {
            Home home;
            storeAll(*home.profile, 3);
            storeAll(*home.profile, 4);
            home.profile.reset();
            const QStringList paths =
                filesIn(home.path(), {"settings.ini", "*-plain.ini", "scores.sqlite", "*.pack"});
            QCOMPARE(paths.size(), 4);
            for (const QString& path : paths)
                QVERIFY(QFile::resize(path, QFileInfo(path).size() * percent / 100));

            home.reopen();
            QCOMPARE(foundIn(*home.profile), "3 3 4 4");
            const QStringList told = home.told();
            QVERIFY2(told.filter("the last good copy is used").size() == 4, qPrintable(told.join('\n')));
            storeAll(*home.profile, 5);
            QCOMPARE(foundIn(home.path()), "5 5 5 5");
            QVERIFY(percent == 0 || filesIn(home.path(), {"*.damaged"}).size() == 4);
        }
    }

    void dataFromANewerVersionIsLeftUntouched()
    {
        Home home;
        storeAll(*home.profile, 3);
        home.profile.reset();
        writeFile(home.path("settings.ini"), "[General]\nformat=2\n");
        const QString save = filesIn(home.path(), {"*-plain.ini"}).at(0);
        Warnings none;
        IniValues values = must(readIni(save, none));
        values["level"].replace("Rules version: 1", "Rules version: 2");
        must(writeIni(save, values));
        const QString pack = filesIn(home.path(), {"*.pack"}).at(0);
        writeFile(pack, readFile(pack).replace("\"tercet\": 1", "\"tercet\": 2"));
        {
            ScoreFile scores(home.path("scores.sqlite"));
            must(scores.open());
            must(scores.database().execute("PRAGMA user_version = 99"));
        }
        const QStringList paths{home.path("settings.ini"), save, pack, home.path("scores.sqlite")};
        QByteArrayList before;
        for (const QString& path : paths)
            before.append(readFile(path));

        home.reopen();
        QVERIFY(!home.profile->library().open(ownPack(*home.profile)->id));
        storeAll(*home.profile, 4);
        QCOMPARE(home.told().filter("from a newer Tercet").size(), 4);
        home.profile.reset();
        for (int i = 0; i < paths.size(); ++i)
            QVERIFY2(readFile(paths[i]) == before[i], qPrintable(paths[i]));
    }

    void twoCopiesOnOneProfileLoseNothing()
    {
        Home home;
        Profile& first = *home.profile;
        storeAll(first, 3);
        Profile second(home.path(), {});
        const SavedAttempt shared = second.saves().load(levelOf(hall)->id(), Variant::plain).value();
        QVERIFY(ownPack(second) != nullptr);

        storeAll(first, 4);
        first.playerData().set(Setting<int>{"uses/one"}, 2);
        first.playerData().flush();
        second.playerData().set(Setting<int>{"uses/two"}, 1);
        second.playerData().flush();
        second.settings().set(Setting<int>{"other"}, 7);
        second.settings().flush();
        second.addScores({{.record = walk(9, "rrRRR")}});
        second.saves().store(shared.history, shared.info);
        QVERIFY(!savePack(second, 9));
        second.sync();
        QVERIFY(second.errors().take().empty());

        home.reopen();
        QCOMPARE(foundIn(*home.profile), "3 4 9 4");
        QCOMPARE(home.profile->saves().namedSaves().at(0).attempt.history.cursor(), 8);
        QCOMPARE(home.profile->scores().played().size(), 3U);
        QCOMPARE(home.profile->settings().get(Setting<int>{"other"}), 7);
        QCOMPARE(home.profile->playerData().keysIn("uses").join(' '), "one two");
    }

    void locksThatACrashLeftHoldUpNothing()
    {
        Home home;
        storeAll(*home.profile, 3);
        home.profile.reset();
        // QSettings would wait half a minute for each of the first kind.
        for (const QString& path : filesIn(home.path(), {"*.ini", "*.pack"})) {
            writeFile(path + ".lock", {});
            writeFile(path + ".writing", {});
        }
        home.reopen();
        storeAll(*home.profile, 4);
        QCOMPARE(foundIn(home.path()), "4 4 4 4");
        QCOMPARE(home.told(), QStringList());
    }

    void aFinishedGameKeepsItsSaveUntilItsScoreIsStored()
    {
        NEED_DISK_FAULTS();
        Home home;
        Profile& profile = *home.profile;
        storeAll(profile, 3);
        History won(levelOf(hall), Variant::plain, defaultSeed);
        must(won.play(walk(4, "rrRRR").moves));
        // The limit stops the database, but not the removal of a file.
        withFileSizeLimit(4096, [&] {
            profile.queueScores({{.record = won.record()}});
            profile.saves().store(won, {});
            profile.storage().wait();
        });
        QCOMPARE(foundIn(home.path()), "3 3 3 3");
        profile.sync();
        QCOMPARE(foundIn(home.path()), "0 3 4 3");
    }

    void damageDeepInTheScoresCostsNoNewScore()
    {
        Home home;
        storeAll(*home.profile, 20'000);
        home.profile.reset();
        // The last pages hold the long record, which adding another game does not read.
        QByteArray bytes = readFile(home.path("scores.sqlite"));
        bytes.replace(bytes.size() - 8192, 8192, QByteArray(8192, '\xFF'));
        writeFile(home.path("scores.sqlite"), bytes);

        home.reopen();
        QCOMPARE(home.profile->addScores({{.record = walk(5, "rrRRR")}}), 1);
        home.profile->sync();
        VERIFY_HAS(home.told().join(' '), "the last good copy is used");
        QCOMPARE(home.profile->scores().played().size(), 2U);
        QCOMPARE(must(readScores(home.path("scores.sqlite.bak"), {}, {})).size(), 2U);
    }

    void aStalledDiskHoldsUpNeitherWritersNorReaders()
    {
        Home home;
        Profile& profile = *home.profile;
        storeAll(profile, 3);
        const LevelId level = levelOf(hall)->id();
        QCOMPARE(profile.progress().of(level).own.value().byMeasure.moves, 11);
        UnsavedWork unsaved(profile.editorFolder(), profile.storage());
        QString packId;
        {
            const StalledDisk stall(profile.storage());
            saveWalk(profile, 4);
            saveWalk(profile, 5);
            profile.settings().set(motto, "mmmmm");
            profile.settings().flush();
            profile.queueScores({{.record = walk(1, "rrRRR")}});
            profile.storeReplay("Hall", walk(1, "rrRRR"), {});
            unsaved.keep({packOf(hall)});
            packId = home.add("new.sok", "#@$.#")->info().id;

            QCOMPARE(profile.saves().load(level, Variant::plain).value().history.cursor(), 10);
            QCOMPARE(profile.progress().of(level).own.value().byMeasure.moves, 7);
            profile.library().reload();
            QCOMPARE(profile.library().packs().back().id, packId);
            QCOMPARE(must(profile.library().reread(packId, {"Big5"}))->size(), 1);
            QCOMPARE(profile.scores().played().size(), 2U);
            profile.saves().storeNamed("later", "Later", History(levelOf(hall), Variant::plain, defaultSeed),
                                       {});
            QCOMPARE(profile.saves().namedSaves().size(), 1U);
            profile.saves().removeNamed("later");
            profile.library().save(packOf(hall), "own-other", "stale",
                                   [](const Result<OpenPackPtr>& /*pack*/) {});
            profile.switchPlayer(profile.player().id);
            QCOMPARE(foundIn(home.path()), "3 3 3 3");
            QVERIFY(stall.isStillStalled());
        }
        profile.sync();
        QCOMPARE(foundIn(home.path()), "5 5 1 3");
        QCOMPARE(filesIn(home.path(), {"*.way", packId + ".pack"}).size(), 2);
        QCOMPARE(iniNamesIn(profile.editorFolder()).size(), 1);
        QVERIFY(profile.saves().namedSaves().empty());
        QCOMPARE(home.told(), QStringList());
    }

    void writesRunInOrderAndALaterOneReplacesOneThatWaits()
    {
        StorageThread storage;
        QStringList ran;
        const auto write = [&](const QString& path, const QString& name) {
            return StorageThread::Write{path, [&ran, name] { return ran.append(name), Result<void>(); },
                                        name};
        };
        {
            const StalledDisk stall(storage);
            storage.replace(write("a", "a1"));
            storage.append(write("b", "b1"));
            storage.replace(write("a", "a2"));
            storage.append(write("b", "b2"));
            QCOMPARE(storage.pendingContents<QString>("a").value(), "a2");
        }
        storage.wait();
        QCOMPARE(ran.join(' '), "b1 a2 b2");
        QVERIFY(!storage.pendingContents<QString>("a"));
    }

    void aFailedWriteIsToldOnTheCallersThreadAndTriedAgain()
    {
        std::atomic<bool> diskIsFull = true;
        std::atomic<int> written = 0;
        const QThread* toldOn = nullptr;
        StorageThread storage;
        connect(&storage.errors(), &StorageErrors::reported, [&] { toldOn = QThread::currentThread(); });
        storage.append({"a", [&] { return diskIsFull ? fail(ErrorCode::NotWhole) : Result<void>(); }});
        storage.append({"a", [&] { return written += 10, Result<void>(); }});
        storage.append({"b", [&] { return written += 1, Result<void>(); }});
        storage.wait();
        QCOMPARE(written.load(), 1);
        diskIsFull = false;
        QTRY_COMPARE_WITH_TIMEOUT(written.load(), 11, 30'000);
        QCOMPARE(toldOn, QThread::currentThread());
        QCOMPARE(storage.errors().take().size(), 1U);
    }

    void aDraftThatDoesNotReadBackReplacesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        const auto writeText = [](const char* text) {
            return [text](const QString& draft) { return writeBytes(draft, text); };
        };
        const auto isNew = [](const QString& draft) { return readFile(draft) == "new"; };
        writeFile(path, "old");
        QCOMPARE(checkedWrite(path, {writeText("ne"), isNew}, Backup::Previous).error().code,
                 ErrorCode::NotWhole);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});

        must(checkedWrite(path, {writeText("new"), isNew}, Backup::Previous));
        QCOMPARE(readFile(path), "new");
        QCOMPARE(readFile(backupPath(path)), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void anExportFollowsALinkAndKeepsThePermissions()
    {
        if (thisSystem == System::Windows)
            QSKIP("A link is a shortcut there, which is a file like any other");
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        writeFile(path, "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link")));
        must(writeBytes(folder.filePath("link"), "new"));
        QCOMPARE(readFile(path), "new");
        QCOMPARE(QFile::permissions(path), before);
    }

    void aProfileMovesToAnotherComputerAndMerges()
    {
        const Home old;
        storeAll(*old.profile, 3);
        old.profile->renamePlayer("Ann");
        const QString archive = old.folder.filePath("all.tercet-profile");
        QCOMPARE(must(exportProfile(*old.profile, archive)).games, 1);

        const Home fresh;
        must(importProfile(*fresh.profile, archive));
        QCOMPARE(foundIn(*fresh.profile), "3 3 3 3");
        QCOMPARE(fresh.profile->player().name, "Ann");
        QCOMPARE(fresh.profile->players().size(), 1U);

        storeAll(*fresh.profile, 4);
        storeAll(*old.profile, 5);
        must(exportProfile(*old.profile, archive));
        QCOMPARE(must(importProfile(*fresh.profile, archive)).games, 1);
        QCOMPARE(foundIn(*fresh.profile).left(3), "4 4");
        QCOMPARE(fresh.profile->saves().namedSaves().at(0).attempt.history.cursor(), 10);
        QCOMPARE(std::ranges::count_if(fresh.profile->library().packs(), &PackInfo::isOwn), 2);

        const TransferCounts again = must(importProfile(*fresh.profile, archive));
        QCOMPARE(again.games + again.files, 0);
        writeFile(archive, "no profile");
        QCOMPARE(importProfile(*fresh.profile, archive).error().code, ErrorCode::NotAProfile);
    }

    void aProfileWithNamesThatWindowsForbidsIsImportedWhole()
    {
        const Home home;
        const QString archive = home.folder.filePath("all.tercet-profile");
        must(exportProfile(*home.profile, archive));
        {
            ScoreFile file(archive);
            must(file.open());
            for (const char* const name :
                 {"themes/aux/theme.json", "themes/why?/theme.json", "replays/con.way"})
                must(file.database().execute("INSERT INTO files (name, bytes) VALUES (?, ?)",
                                             {name, QByteArray("{}")}));
        }
        QCOMPARE(must(importProfile(*home.profile, archive)).files, 3);
        QCOMPARE(QDir(home.path("themes")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(' '),
                 thisSystem == System::Windows ? "aux_ why_" : "aux why?");
    }
};

TERCET_TEST(SafetyTest)

} // namespace safetytest

#include "safetytest.moc"

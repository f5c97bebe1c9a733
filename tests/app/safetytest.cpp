#include "app/files/bytes.h"
#include "app/storage/archive.h"
#include "app/storage/dailies.h"
#include "app/storage/database.h"
#include "app/storage/inifile.h"
#include "app/storage/unsavedwork.h"
#include "tests/support/home.h"
#include "tests/support/limits.h"

#include <QDirIterator>
#include <QProcess>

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

bool saveWalk(Profile& profile, int turns)
{
    History history(levelOf(hall), Variant::Plain, defaultSeed);
    must(history.play(walk(turns).moves));
    const std::optional<SavedAttempt> before = profile.saves().load(history.level()->id(), Variant::Plain);
    return profile.saves().store(history, before ? before->info : AttemptInfo{});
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
    return profile.library()
        .save(pack, before != nullptr ? before->id : QString(),
              before != nullptr ? before->digest : QByteArray())
        .has_value();
}

/// A save, a setting, a score and an edited pack, each larger for a larger number.
void storeAll(Profile& profile, int number)
{
    std::ignore = saveWalk(profile, number);
    profile.settings().set(motto, QString(number, 'm'));
    profile.settings().flush();
    profile.addScores({{.record = walk(number, "rrRRR")}});
    std::ignore = savePack(profile, number);
}

/// The numbers that a new start would find of the four.
QString foundIn(Profile& profile)
{
    const std::optional<SavedAttempt> save = profile.saves().load(levelOf(hall)->id(), Variant::Plain);
    const std::vector<ScoreEntry> scores = must(profile.scores().played());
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

    // Settings and scores have waited. A game and the editor try again by themselves.
    emit home.profile->errors().retryDue();
    QCOMPARE(foundIn(home.path()), "3 20001 20001 3");
    storeAll(*home.profile, 20'002);
    QCOMPARE(foundIn(home.path()), "20002 20002 20002 20002");
}

} // namespace

/// What must not destroy a player's progress.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aFileSizeLimitLosesNothing()
    {
        Home home;
        surviveFailure(home, [](const auto& work) { withFileSizeLimit(4096, work); });
    }

    void aReadOnlyFolderLosesNothing()
    {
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
            Database scores(home.path("scores.sqlite"));
            must(openScores(scores));
            must(scores.execute("PRAGMA user_version = 2"));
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
        const SavedAttempt shared = second.saves().load(levelOf(hall)->id(), Variant::Plain).value();
        QVERIFY(ownPack(second) != nullptr);

        storeAll(first, 4);
        const Setting<int> boosters{"boosters/hammer"};
        first.playerData().add(boosters, 2);
        first.playerData().flush();
        second.playerData().add(boosters, 1);
        second.playerData().flush();
        second.settings().set(Setting<int>{"other"}, 7);
        second.settings().flush();
        second.addScores({{.record = walk(9, "rrRRR")}});
        QVERIFY(second.saves().store(shared.history, shared.info));
        QVERIFY(!savePack(second, 9));

        home.reopen();
        QCOMPARE(foundIn(*home.profile), "3 4 9 4");
        QCOMPARE(home.profile->saves().namedSaves().at(0).attempt.history.cursor(), 8);
        QCOMPARE(must(home.profile->scores().played()).size(), 3U);
        QCOMPARE(home.profile->settings().get(Setting<int>{"other"}), 7);
        QCOMPARE(home.profile->playerData().get(boosters), 3);
    }

    void locksThatACrashLeftHoldUpNothing()
    {
        Home home;
        storeAll(*home.profile, 3);
        home.profile.reset();
        // QSettings would wait half a minute for each of the first kind.
        for (const QString& path : filesIn(home.path(), {"*.ini", "*.pack"})) {
            writeFile(path + ".lock", {});
            QVERIFY(QDir().mkdir(path + ".busy"));
        }
        home.reopen();
        storeAll(*home.profile, 4);
        QCOMPARE(foundIn(home.path()), "4 4 4 4");
        QCOMPARE(home.told(), QStringList());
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

    void aStreakCountsDaysInARow()
    {
        const Home home;
        Settings& data = home.profile->playerData();
        const LevelPtr level = levelOf(hall);
        const QDate first(2026, 12, 30);
        for (const int day : {0, 1, 2}) {
            recordDailyStart(data, *level, first.addDays(day));
            recordDailyWin(data, *levelOf("#@$.#"), first.addDays(day));
            QCOMPARE(streakOf(data, level->mode(), first.addDays(day)), day);
            recordDailyWin(data, *level, first.addDays(day));
        }
        QCOMPARE(streakOf(data, level->mode(), first.addDays(3)), 3);
        QCOMPARE(streakOf(data, level->mode(), first.addDays(4)), 0);
    }
};

TERCET_TEST(SafetyTest)

} // namespace safetytest

#include "safetytest.moc"

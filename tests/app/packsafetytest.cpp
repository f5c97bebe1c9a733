#include "app/storage/archive.h"
#include "app/storage/unsavedwork.h"
#include "tests/support/home.h"

#include <QDirIterator>

namespace packsafetytest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Levels of different widths, from `first` on.
QByteArray levels(int first, int count)
{
    QByteArray text;
    for (int index = first; index < first + count; ++index)
        text += "#@$" + QByteArray(index, ' ') + ".#\n\n";
    return text;
}

/// The level count of each pack that is not bundled.
QString sizesIn(const Home& home)
{
    QStringList sizes;
    for (const PackInfo& info : home.profile->library().packs()) {
        const OpenPackPtr pack = home.profile->library().open(info.id);
        if (!info.bundled)
            sizes.append(pack ? QString::number(pack->size()) : "lost");
    }
    return sizes.join(' ');
}

void cutShort(const QString& path)
{
    QVERIFY(QFile::resize(path, levels(0, 2).size()));
}

void removeFile(const QString& path)
{
    QVERIFY(QFile::remove(path));
}

} // namespace

/// The library and an exported profile lose no level.
class PackSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void anUnrelatedFileAtTheSamePathIsAnotherPack()
    {
        Home home;
        const QString first = home.add("levels.txt", levels(0, 4))->info().id;
        const QString second = home.add("levels.txt", levels(3, 3))->info().id;
        home.reopen();
        QCOMPARE(sizesIn(home), "4 3");
        QCOMPARE(home.add("levels.txt", levels(3, 5))->info().id, second);
        QCOMPARE(home.add("levels.txt", levels(0, 4))->info().id, first);
        QCOMPARE(sizesIn(home), "4 5");
    }

    void aPackThatBothProfilesHadIsListedOnce()
    {
        Home here;
        Home there;
        const QString own = here.add("levels.txt", levels(0, 4))->info().id;
        const QString other = there.add("same.txt", levels(0, 4))->info().id;
        const QString archive = there.folder.filePath("all");
        must(exportProfile(*there.profile, archive));
        must(importProfile(*here.profile, archive));
        QCOMPARE(QDir(here.path("packs")).entryList({"*.pack"}).size(), 1);

        for (const QFileInfo& file : QDir(there.path("packs")).entryInfoList(QDir::Files))
            writeFile(here.path("packs/" + file.fileName()), readFile(file.filePath()));
        here.reopen();
        QCOMPARE(sizesIn(here), "4");
        QCOMPARE(here.profile->library().listedId(other), own);
        here.profile->library().remove({own});
        here.reopen();
        QCOMPARE(sizesIn(here), "");
    }

    void aCopyComesBackFromItsBackupOrItsOriginOrTheLossIsTold()
    {
        for (const auto harm : {cutShort, removeFile}) {
            Home home;
            const QString copy =
                home.path("packs/" + home.add("levels.txt", levels(0, 4))->info().id + ".pack");
            const auto reopenAfter = [&](const QStringList& harmed) {
                home.profile.reset();
                for (const QString& path : harmed)
                    harm(path);
                home.reopen();
            };
            reopenAfter({copy});
            QCOMPARE(sizesIn(home), "4");
            VERIFY_HAS(home.told().join(' '), "levels: the last good copy is used");
            QCOMPARE(readFile(copy), levels(0, 4));

            reopenAfter({copy, copy + ".bak"});
            QCOMPARE(sizesIn(home), "4");
            VERIFY_HAS(home.told().join(' '), "copied again from");

            reopenAfter({copy, copy + ".bak", home.folder.filePath("levels.txt")});
            QCOMPARE(sizesIn(home), harm == cutShort ? "2" : "lost");
            VERIFY_HAS(home.told().join(' '),
                       harm == cutShort ? "has 2 of its 4 levels" : "no good one is left");
            std::ignore = home.add("found.txt", levels(0, 4));
            QCOMPARE(sizesIn(home), "4");
        }
    }

    void aDeletedPackFromTheEditorComesBack()
    {
        Home home;
        home.profile->library().save(packOf(levels(0, 3).toStdString()), "own-one", {},
                                     [](const auto& saved) { must(saved); });
        home.profile->sync();
        removeFile(home.path("packs/own-one.pack"));
        home.reopen();
        QCOMPARE(sizesIn(home), "3");
        VERIFY_HAS(home.told().join(' '), "the file is missing");
    }

    void anExportHasTheLastGoodCopyOfWhatIsDamagedOrDeleted()
    {
        for (const auto harm : {cutShort, removeFile}) {
            Home old;
            std::ignore = old.add("levels.txt", levels(0, 4));
            removeFile(old.folder.filePath("levels.txt"));
            old.profile->queueScores({{.record = played(levelOf("#@$.#"), "R").record}});
            {
                UnsavedWork work(old.profile->editorFolder(), old.profile->storage());
                for (const char* const name : {"Ann", "Anna"}) {
                    old.profile->renamePlayer(name);
                    work.keep({packOf(levels(0, 2).toStdString())});
                    old.profile->sync();
                }
            }
            old.profile.reset();
            for (QDirIterator files(old.path(), {"*.pack", "player.ini", "scores.sqlite"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                harm(files.next());
            harm(QDir(old.path("editor")).entryInfoList({"*.ini"}).at(0).filePath());
            old.reopen();
            const QString archive = old.folder.filePath("all");
            QCOMPARE(must(exportProfile(*old.profile, archive)).games, 1);

            const Home fresh;
            must(importProfile(*fresh.profile, archive));
            QCOMPARE(sizesIn(fresh), "4");
            QCOMPARE(fresh.profile->player().name, "Ann");
            QCOMPARE(UnsavedWork(fresh.profile->editorFolder(), fresh.profile->storage())
                         .adoptOrphan()
                         .value()
                         .pack.size(),
                     2);
            QCOMPARE(fresh.told(), QStringList());
        }
    }

    void anImportKeepsBothVersionsOfUnsavedWork()
    {
        const Home home;
        const QString archive = home.folder.filePath("all");
        UnsavedWork work(home.profile->editorFolder(), home.profile->storage());
        work.keep({packOf(levels(0, 2).toStdString())});
        must(exportProfile(*home.profile, archive));
        work.keep({packOf(levels(0, 3).toStdString())});
        for (const int added : {1, 0})
            QCOMPARE(must(importProfile(*home.profile, archive)).files, added);
        QCOMPARE(work.adoptOrphan().value().pack.size(), 2);
    }
};

TERCET_TEST(PackSafetyTest)

} // namespace packsafetytest

#include "packsafetytest.moc"

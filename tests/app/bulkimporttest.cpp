#include "app/session/bulk/solutionexport.h"
#include "app/storage/archive.h"
#include "tests/support/desk.h"
#include "tests/support/libraries.h"
#include "tests/support/limits.h"

namespace bulkimporttest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* room = "#######\n#     #\n# $   #\n#   . #\n#@  ###\n#####\n";

QByteArray rooms(int first, int count)
{
    QByteArray text;
    for (int number = first; number < first + count; ++number)
        text += numberedRoom(number) + '\n';
    return text;
}

ExportSummary exported(Desk& desk)
{
    std::optional<ExportSummary> summary;
    const SolutionExport work(*desk.home.profile, desk.path("out"), nullptr);
    QObject::connect(&work, &SolutionExport::finished,
                     [&](const ExportSummary& result) { summary = result; });
    std::ignore = QTest::qWaitFor([&] { return summary.has_value(); }, 120'000);
    return summary.value();
}

class BulkImportTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderBecomesATreeOfPacks()
    {
        Desk desk;
        desk.write("mine/easy/first.sok", rooms(0, 3));
        desk.write("mine/easy/deep/second.txt", rooms(10, 2));
        desk.write("mine/third.xsb", rooms(20, 4));
        desk.write("mine/lonely.xsb", rooms(30, 1));
        desk.write("mine/tiles.txt", "0011\n2233\n\n1100\n2233\n");
        desk.import("mine");
        const QString tree =
            "mine/easy/deep/second 2, mine/easy/first 3, mine/lonely 1, mine/third 4, mine/tiles 2";
        QCOMPARE(desk.shelves(), tree);
        QCOMPARE(desk.summary.levels, 12);

        desk.home.profile->sync();
        desk.library().reload();
        QCOMPARE(desk.shelves(), tree);
    }

    void filesOfOneLevelEachBecomeOnePackInTheirNaturalOrder()
    {
        Desk desk;
        for (int number = 1; number <= 11; ++number)
            desk.write(QString("all/screens/screen.%1").arg(number), numberedRoom(number));
        desk.write("all/mixed/a.xsb", numberedRoom(20));
        desk.write("all/mixed/b.xsb", numberedRoom(21));
        desk.write("all/mixed/set.sok", rooms(30, 2));
        desk.import({.paths = {desk.path("all")}, .level = 14});
        QCOMPARE(desk.shelves(), "all/mixed/mixed 2, all/mixed/set 2, all/screens 11");
        QCOMPARE(desk.session.packLevel().index, 9);
        QCOMPARE(desk.session.attempt()->level().id().text,
                 levelOf(numberedRoom(10).toStdString())->id().text);
    }

    void singlesOfTwoGamesAreAllKept()
    {
        Desk desk;
        desk.write("two/a.xsb", numberedRoom(1));
        desk.write("two/b.txt", "0011\n2233\n");
        desk.import("two");
        QCOMPARE(desk.summary.levels, 2);
        QVERIFY(desk.summary.failures.empty());
    }

    void manyFilesAndArchivesComeInOneGo()
    {
        Desk desk;
        ImportRequest request{{sourcePath("tests/cases/pack.zip")}};
        for (int file = 0; file < 6; ++file) {
            desk.write(QString("loose/%1.sok").arg(file), rooms(2 * file, 2));
            request.paths << desk.path(QString("loose/%1.sok").arg(file));
        }
        desk.import(request);
        QCOMPARE(desk.summary.levels, 14);
        VERIFY_HAS(desk.shelves(), "loose/0 2, loose/1 2");
    }

    void theSummaryNamesEachFileThatFailed()
    {
        Desk desk;
        desk.write("some/good.sok", rooms(0, 2));
        for (int file = 0; file < 7; ++file)
            desk.write(QString("some/bad%1.txt").arg(file),
                       file % 2 == 0 ? "no level here" : "#####\n#@@.#\n#####\n");
        desk.import("some");
        QCOMPARE(desk.shelves(), "some/good 2");
        QCOMPARE(desk.summary.failures.size(), 7U);
        for (int file = 0; file < 7; ++file)
            VERIFY_HAS(errorText(desk.summary.failures[file].error), QString("bad%1.txt").arg(file));
    }

    void aLegendServesOnlyTheFilesThatNeedOne()
    {
        Desk desk;
        desk.write("course/maps.txt", readFile(sourcePath("tests/cases/letter-sokoban.txt")));
        desk.write("course/plain.sok", rooms(0, 3));
        desk.import("course");
        QVERIFY(!desk.summary.failures.at(0).bytes.isEmpty());
        desk.import({.paths = {desk.path("course")}, .withLegend = ReadOptions{.legend = "W#M@B$F."}});
        QCOMPARE(desk.shelves(), "course/maps 2, course/plain 3");

        desk.home.profile->sync();
        Profile again(desk.home.path(), {});
        for (const PackInfo& info : again.library().packs())
            QVERIFY(again.library().open(info.id)->level(1));
    }

    void importingAgainAddsNothingTwiceAndKeepsNames()
    {
        Desk desk;
        desk.write("mine/a.sok", room + QByteArray("\nSolution\nuuRRurD\n\n") + rooms(0, 3));
        desk.write("mine/b.sok", rooms(10, 3));
        desk.import("mine");
        desk.library().rename(desk.summary.packs[1], "Favourites");
        desk.library().reshelve({{desk.summary.packs[1], "elsewhere"}});
        desk.write("mine/b.sok", rooms(10, 4));
        desk.import("mine");
        QCOMPARE(desk.shelves(), "elsewhere/Favourites 4, mine/a 4");
        QCOMPARE(desk.summary.knownPacks, 1);
        QCOMPARE(desk.summary.updatedPacks, 1);
        QCOMPARE(desk.home.profile->scores().select({}).size(), 1U);
        desk.library().rename(desk.summary.packs[1], {});
        QCOMPARE(desk.shelves(), "elsewhere/b 4, mine/a 4");
    }

    void twoVersionsOfACollectionInOneFolderAreTwoPacks()
    {
        Desk desk;
        desk.write("mine/old.sok", "Collection: Same\n\n" + rooms(0, 3));
        desk.write("mine/new.sok", "Collection: Same\n\n" + rooms(0, 4));
        desk.import("mine");
        QCOMPARE(desk.shelves(), "mine/Same 3, mine/Same 4");
    }

    void cancellingKeepsWhatCameAndTheRestComesLater()
    {
        Desk desk;
        writeCollections(desk.path("big"), 120, 360);
        const auto canceller =
            QObject::connect(&desk.importer, &Importer::importStarted, [](BulkImport& import) {
                QObject::connect(
                    &import, &BulkImport::progressed,
                    [&import](const QString&, double, int levels) { levels > 0 ? import.cancel() : void(); });
            });
        desk.import("big");
        QCOMPARE(desk.summary.end, ImportSummary::End::Cancelled);
        const qsizetype some = desk.summary.packs.size();
        QVERIFY(some > 0 && some < 120);

        QObject::disconnect(canceller);
        desk.import("big");
        QCOMPARE(desk.summary.knownPacks, some);
        QCOMPARE(desk.summary.levels, 360);
        QCOMPARE(desk.shelves().count("Collection"), 120);
    }

    void aFullDiskStopsTheImport()
    {
        NEED_DISK_FAULTS();
        Desk desk;
        writeCollections(desk.path("big"), 60, 1200);
        withFileSizeLimit(1000, [&] { desk.import("big"); });
        QCOMPARE(desk.summary.end, ImportSummary::End::CannotWrite);
        QVERIFY(desk.summary.packs.size() < 60);
    }

    void theTreeAndTheSkinsMoveWithTheProfile()
    {
        Desk here;
        here.write("mine/easy/first.sok", rooms(0, 3));
        here.write("mine/second.sok", rooms(5, 2));
        here.write("profile/skins/wood.png", "pixels");
        here.import("mine");
        here.library().rename(here.summary.packs[1], "Best");
        here.importer.paste(room);
        must(exportProfile(*here.home.profile, here.path("all.tercet-profile")));

        Desk there;
        must(importProfile(*there.home.profile, here.path("all.tercet-profile")));
        there.importer.paste(numberedRoom(9));
        QCOMPARE(there.shelves(), "/Inbox 2, mine/Best 2, mine/easy/first 3");
        QCOMPARE(readFile(there.home.path("skins/wood.png")), "pixels");
    }

    void thePublicCollectionsComeInAsOneFolder()
    {
        NEED_DATA();
        Desk desk;
        desk.import(ImportRequest{{dataPath("sokoban")}});
        QCOMPARE(desk.summary.packs.size(), 23);
        QCOMPARE(desk.summary.failures.size(), 2U);
        VERIFY_HAS(desk.shelves(), "sokoban/sets/xsokoban 90");
    }

    void theExportHasTheBestOfEachLevelInEachPackThatHoldsIt()
    {
        Desk desk;
        QCOMPARE(exported(desk).files, 0);
        QVERIFY(!QFileInfo::exists(desk.path("out")));
        desk.write("mine/a.sok",
                   room + QByteArray("\nSolution\nuduuRRurD\n\nSolution\nuuRRurD\n\nSaved game\nu\n\n") +
                       rooms(0, 1));
        desk.write("mine/turned/b.sok", "Collection: ../b\n\n" + rooms(1, 1) + turnedBoard(room, {1, true}));
        desk.write("mine/unsolved.sok", rooms(5, 2));
        desk.import("mine");

        const ExportSummary summary = exported(desk);
        QCOMPARE(summary.files, 2);
        QVERIFY(summary.problems.empty());
        const Pack plain = packOf(viewOf(readFile(summary.folder + "/mine/a.sok")));
        QCOMPARE(plain.size(), 2);
        QCOMPARE(plain.levels[0].games.size(), 1U);
        QCOMPARE(plain.levels[0].games[0].moves, "uuRRurD");
        VERIFY_HAS(toQt(plain.levels[0].games[0].notes), "Solver: a.sok");
        const Pack turned = packOf(viewOf(readFile(summary.folder + "/mine/turned/b.sok")));
        QCOMPARE(turned.levels.at(1).games.at(0).moves, turnedLurd("uuRRurD", {1, true}).toStdString());
        QVERIFY(exported(desk).folder != summary.folder);
    }
};

TERCET_TEST(BulkImportTest)

} // namespace bulkimporttest

#include "bulkimporttest.moc"

#include "app/files/qttext.h"
#include "app/storage/database.h"
#include "core/sokoban/variants.h"
#include "tests/support/home.h"

namespace storagetest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void iniFilesKeepAnyText()
    {
        const QTemporaryDir folder;
        const IniValues values{{"a", "@Variant(x), \"q\"; #\\"}, {"g/b", " two\nlines 汉字 "}, {"empty", ""}};
        Warnings warnings;
        for (int generation = 0; generation < 20; ++generation) {
            IniValues now = values;
            now["n"] = QString::number(generation % 10);
            must(writeIni(folder.filePath("x.ini"), now));
            QCOMPARE(must(readIni(folder.filePath("x.ini"), warnings)), now);
        }
        QVERIFY(warnings.empty());
    }

    void aCutOffIniIsSetAsideAndTheOneBeforeIsUsed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ini");
        must(writeIni(path, {{"moves", "old"}}));
        must(writeIni(path, {{"moves", "newer"}}));
        const QByteArray cut = readFile(path).chopped(3);
        writeFile(path, cut);
        Warnings warnings;
        QCOMPARE(must(readIni(path, warnings)).value("moves"), "old");
        QCOMPARE(warnings.at(0).code, ErrorCode::SetAside);
        QCOMPARE(readFile(path + ".damaged"), cut);
    }

    void anIniFromANewerVersionIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ini");
        writeFile(path, "[General]\nformat=2\n");
        Warnings warnings;
        QCOMPARE(readIni(path, warnings).error().code, ErrorCode::NewerFormat);
        QVERIFY(!writeIni(path, {}) && !removeIni(path));
        QCOMPARE(readFile(path), "[General]\nformat=2\n");
    }

    void anAttemptComesBackWhole()
    {
        Home home;
        const LevelPtr level = levelOf(hall);
        History history(level, Variant::plain, defaultSeed);
        must(history.play(played(level, "rrR").record.moves));
        history.addTime(std::chrono::milliseconds(1234));
        must(history.begin({}, 0));
        must(history.play(played(level, "d").record.moves));
        must(history.play(played(level, "rr").record.moves));
        history.seek(1);
        const AttemptInfo info{.where = {"pack", 4}, .bookmarks = {{"Here, [now]", history.branch()}}};
        home.profile->saves().store(history, info);
        home.profile->sync();
        QCOMPARE(home.told(), QStringList());

        home.reopen();
        const SavedAttempt saved = home.profile->saves().load(level->id(), Variant::plain).value();
        QVERIFY(saved.history.branches() == history.branches());
        QCOMPARE(saved.history.position(), history.position());
        QCOMPARE(saved.info.id, info.id);
        QCOMPARE(saved.info.where, info.where);
        QCOMPARE(saved.info.bookmarks.at(0).name, "Here, [now]");
        QVERIFY(!home.profile->saves().load(level->id(), sokoban::reversePlay));
    }

    void theSameRecordScoresOnceAndBothBestsAreKept()
    {
        Home home;
        const LevelPtr level = levelOf("########\n#      #\n# @$ . #\n#      #\n########");
        const auto add = [&](const char* moves) {
            return home.profile->addScores(
                {{.record = played(level, moves).record, .title = "'); DROP TABLE games"}});
        };
        QCOMPARE(add("udududududududRR"), 1);
        QCOMPARE(add("udududududududrr"), 0);
        QVERIFY(played(level, "RurrdLulldRR").wins());
        QCOMPARE(add("RurrdLulldRR"), 1);

        home.reopen();
        const Best best = home.profile->progress().of(level->id()).own.value();
        QCOMPARE(best.byMeasure, Counters(16, 2));
        QCOMPARE(best.byMoves, Counters(12, 4));
        const std::vector<ScoreEntry> entries = home.profile->scores().played();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].title, "'); DROP TABLE games");
        QCOMPARE(must(home.profile->scores().record(entries[1].id)).record.moveText(), "RurrdLulldRR");
    }

    void damagedScoresAreSetAsideAndPlayGoesOn()
    {
        const Home home;
        const QString path = scoresPathIn(home.folder.filePath("profile"));
        writeFile(path, QByteArray(2000, 'x'));
        QCOMPARE(home.profile->addScores({{.record = played(levelOf("#@$.#"), "R").record}}), 1);
        VERIFY_HAS(home.told().join(' '), "set aside as scores.sqlite.damaged");
        QCOMPARE(readFile(path + ".damaged"), QByteArray(2000, 'x'));
    }

    void migrationsRunOnceInOrderAndWhollyOrNotAtAll()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.sqlite");
        const Database::Migration first{"CREATE TABLE t (a)", "INSERT INTO t VALUES (1)"};
        const Database::Migration second{"ALTER TABLE t ADD b", "UPDATE t SET b = a + 1"};
        must(Database(path).open({first}));
        QVERIFY(!Database(path).open({first, second, {"NONSENSE"}}));
        must(Database(path).open({first}));
        {
            Database database(path);
            must(database.open({first, second}));
            QSqlQuery row = must(database.run("SELECT count(*), b FROM t"));
            QVERIFY(row.next());
            QCOMPARE(row.value(0).toInt(), 1);
            QCOMPARE(row.value(1).toInt(), 2);
        }
        const QByteArray before = readFile(path);
        QCOMPARE(Database(path).open({first}).error().code, ErrorCode::NewerFormat);
        QCOMPARE(readFile(path), before);
    }

    void anOpenedPackStaysUntilItIsRemoved()
    {
        Home home;
        const std::size_t bundled = home.profile->library().packs().size();
        const QString id = home.add("mine.sok", hall)->info().id;
        QCOMPARE(readFile(home.folder.filePath("mine.sok")), hall);
        QVERIFY(QFile::remove(home.folder.filePath("mine.sok")));

        home.reopen();
        QCOMPARE(home.profile->library().packs().back().title, "mine");
        QCOMPARE(home.profile->library().open(id)->idAt(0), levelOf(hall)->id());
        home.profile->library().remove({id});
        home.reopen();
        QCOMPARE(home.profile->library().packs().size(), bundled);
    }

    void aChangedVersionUpdatesItsPack()
    {
        const Home home;
        const QString id = home.add("a/mine.sok", hall)->info().id;
        const QByteArray longer = QByteArray("#@$.#\n\n") + hall;
        QCOMPARE(home.add("a/mine.sok", longer)->info().id, id);
        QCOMPARE(home.add("renamed.txt", longer)->info().id, id);
        QCOMPARE(home.add("b/mine.sok", longer + "\n#@$ .#")->info().id, id);
        QCOMPARE(home.profile->library().open(id)->indexOf(levelOf(hall)->id()), 1);
        QVERIFY(home.add("c/mine.sok", "#.$@#")->info().id != id);
    }

    void anotherEncodingIsReadFromTheOriginalBytesAndRemembered()
    {
        Home home;
        const QByteArray big5 = QByteArray("\xAD\xDC\xAE\x77\n") + hall;
        const QString id = home.add("big5.sok", big5)->info().id;
        QVERIFY(QFile::remove(home.folder.filePath("big5.sok")));
        must(home.profile->library().reread(id, {"windows-1251"}));
        must(home.profile->library().reread(id, {"Big5"}));

        home.reopen();
        QCOMPARE(home.profile->library().open(id)->pack().levels.at(0).about.title, "倉庫");
        QCOMPARE(readFile(home.path("packs/" + id + ".pack")), big5);
        QCOMPARE(home.add("big5.sok", big5 + "\n#@$.#")->pack().levels.at(0).about.title, "倉庫");
    }

    void aFolderIsReadAgainForAnotherEncoding()
    {
        Home home;
        const QString folder = home.folder.filePath("set");
        writeFile(folder + "/1.sok", QByteArray("\xAD\xDC\xAE\x77\n") + hall);
        const QString id = home.profile->library().add(must(readSource(folder)))->info().id;
        must(home.profile->library().reread(id, {"Big5"}));
        QCOMPARE(home.profile->library().add(must(readSource(folder)))->pack().levels.at(0).about.title,
                 "倉庫");

        QVERIFY(QDir(folder).removeRecursively());
        home.reopen();
        QVERIFY(!home.profile->library().reread(id, {}));
        QCOMPARE(home.profile->library().open(id)->pack().levels.at(0).about.title, "倉庫");
    }

    void lostSettingsDoNotOrphanTheProgress()
    {
        Home home;
        const QString player = home.profile->player().id;
        home.profile.reset();
        writeFile(home.folder.filePath("profile/settings.ini"), "garbage");
        home.reopen();
        QCOMPARE(home.profile->player().id, player);
        VERIFY_HAS(home.told().join(' '), "settings.ini: the file is damaged");
    }
};

TERCET_TEST(StorageTest)

} // namespace storagetest

#include "storagetest.moc"

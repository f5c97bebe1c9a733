#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "core/catalog/way.h"
#include "core/sokoban/formats/sok.h"
#include "tests/support/samples.h"

#include <QDir>

#include <set>

namespace catalogtest {

using namespace tercet;
using namespace tercet::test;

namespace {

QString sampleWay()
{
    return toQt(writeWay(played(levelOf("Hall\n\n ######\n##@ $.#\n ######"), "rR").record,
                         {"Ann", "2026-01-02T03:04:05Z"}));
}

QString wayProblem(const QString& text)
{
    const Result<Way> way = readWay(text.toStdString());
    return way ? QString() : toQt(describe(way.error()));
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    /// The files pin the rules, the random draws and the level ids. They are never written anew.
    void goldenReplaysEndAsTheyAlwaysHave_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("first") << sourcePath("tests/golden/");
        QTest::newRow("Blitz") << sourcePath("tests/golden/blitz/");
        QTest::newRow("match-3 elements") << sourcePath("tests/golden/match3-rules-3/");
        QTest::newRow("collapse goals") << sourcePath("tests/golden/collapse-rules-2/");
    }

    void goldenReplaysEndAsTheyAlwaysHave()
    {
        QFETCH(const QString, folder);
        const QList<QByteArray> lines = readFile(folder + "results.tsv").trimmed().split('\n');
        QCOMPARE(lines.size(), QDir(folder).entryList({"*.way"}).size());
        for (const QByteArray& line : lines) {
            const QByteArray name = line.split('\t').first();
            const Replayed game = replay(must(readWay(viewOf(readFile(folder + name)))).record);
            const Counters counters = game.game->counters();
            const QStringList result{name,
                                     toQt(game.record.level->id().text),
                                     toQt(nameOf(game.game->status())),
                                     QString::number(counters.moves),
                                     QString::number(counters.measured),
                                     boardOf(*game.game)};
            QCOMPARE(result.join('\t'), QString(line));
        }
    }

    void aWayIsShortReadableText()
    {
        QCOMPARE(sampleWay(),
                 "Tercet replay: 1\nMode: sokoban\nRules version: 1\nVariant: plain\nSeed: "
                 "1\nPlayer: Ann\nDate: 2026-01-02T03:04:05Z\n"
                 "Help: none\n\n; Hall\n-######\n##@-$.#\n-######\nTitle: Hall\n\nSolution\nrR\n");
    }

    void aSokobanWayIsAlsoASokFile()
    {
        Warnings warnings;
        const Pack pack = must(sokoban::readSok(sampleWay().toStdString(), warnings));
        QCOMPARE(pack.size(), 1);
        QCOMPARE(pack.levels[0].about.title, "Hall");
        QVERIFY(importGame(must(checkLevel(pack, 0)), pack.levels[0].games.at(0)).replayed.wins());
    }

    void aWaySurvivesBeingPastedIntoAMessage()
    {
        for (const Pack& pack : bundledPacks()) {
            const Record record =
                importGame(must(checkLevel(pack, 1)), pack.levels[1].games.at(0)).replayed.record;
            const QString text = toQt(writeWay(record, {}));
            for (const char* const lineEnd : {"\r\n", "  \n> ", "\n\n", "\n    "}) {
                const Way way = must(
                    readWay(QString("\ufeffLook at this:\n" + text).replace("\n", lineEnd).toStdString()));
                QCOMPARE(way.record.fingerprint(), record.fingerprint());
            }
        }
    }

    void oddNamesStayAsTheyWere()
    {
        for (const char* const name :
             {"a\nMode: collapse", " padded ", "\"quoted\"", "\x1b[2J", "no\u00a0break", "玩家"}) {
            Claims claims{name};
            claims.help.add(Help::Hint);
            QCOMPARE(must(readWay(writeWay({levelOf("#@$.#")}, claims))).claims, claims);
        }
    }

    void badWaysNameThePlaceAndTheCause()
    {
        QCOMPARE(wayProblem(sampleWay().replace("rR", "ru")),
                 "line 17, move 2: the keeper cannot walk into the wall at 4,1");
        QCOMPARE(wayProblem(sampleWay().replace("rR", "rRl")), "line 17, move 3: the game is already over");
        VERIFY_HAS(wayProblem(sampleWay().replace("replay: 1", "replay: 2")),
                   "line 1: format version 2 is from a newer Tercet");
        VERIFY_HAS(wayProblem(sampleWay().replace("version: 1", "version: 7")),
                   "line 3: rules version 7 is from a newer Tercet");
        VERIFY_HAS(wayProblem(sampleWay().replace("sokoban", "chess")), "line 2: unknown mode \"chess\"");
        VERIFY_HAS(wayProblem(sampleWay().replace("@-", "@@")),
                   "line 11, row 2, column 4: the level has 2 keepers");
        VERIFY_HAS(wayProblem(sampleWay().replace("Title: Hall", "Level title: 1")),
                   "line 14: unknown key \"Level title\"");
        VERIFY_HAS(wayProblem(sampleWay().left(140)), "\"Solution\" is missing");
    }

    void badPacksNameThePlaceAndTheCause()
    {
        VERIFY_HAS(problemOf(R"({"tercet": 2, "novel": true})"), "format version 2 is from a newer Tercet");
        VERIFY_HAS(problemOf(R"({"tercet": 1, "mode": "sokoban", "rulesVersion": 9, "levels": []})"),
                   "rules version 9");
        VERIFY_HAS(problemOf(R"({"name": "x"})"), "the JSON of another program");
        VERIFY_HAS(problemOf(R"({"mode": "sokoban"})"), "\"tercet\" is missing");
        VERIFY_HAS(problemOf("{\"tercet\": 1,\n\"mode\" \"x\"}"), "line 2: not valid JSON");
        QCOMPARE(problemOf(jsonPack("sokoban", R"("tiles": ["#@$.#"], "parr": 1)")),
                 "level 1: unknown key \"parr\"");
        QCOMPARE(problemOf(jsonPack("sokoban", R"("tiles": ["#@$.#"], "par": "1")")),
                 "level 1, \"par\": must be a whole number from 1 to 2000000");
        QCOMPARE(problemOf(jsonPack("sokoban", R"("tiles": ["#@$.#", 3])")),
                 "level 1, \"tiles\", row 2: must be a text");
        QCOMPARE(problemOf(std::string("\x89PNG\0", 5)), "this is not a text file");
        VERIFY_HAS(problemOf(""), "no level found");
        VERIFY_HAS(problemOf("rrRl\n"), "holds only moves");
    }

    void aPackIsRefusedAtTheFirstLevelPastTheLimit()
    {
        const std::string full = jsonPack("sokoban", QString("}, {").repeated(99'999).toStdString());
        QCOMPARE(packOf(full).size(), 100'000);
        QCOMPARE(problemOf(full.substr(0, full.size() - 2) + ", {}, and no more JSON"),
                 "more than the limit of 100000 levels");
    }

    void writingAPackKeepsItsBrokenLevels()
    {
        const std::string text =
            R"({"tercet": 1, "mode": "sokoban", "rulesVersion": 1, "levels": [{"title": 5, "tiles": "x"}, 7, {"tiles": ["@"], "odd": [1]}]})";
        QCOMPARE(must(parseJson(writePackJson(packOf(text)))), must(parseJson(text)));
    }

    void anIdIgnoresWordsStarsAndSolutions()
    {
        const auto id = [](const std::string& more) {
            return levelOf(jsonPack("collapse", R"("tiles": ["11", "22"])" + more))->id();
        };
        QCOMPARE(
            id(R"(, "title": "x", "stars": [1, 2], "rules": "samegame", "goals": [{"left": 0}], "solutions": [{"moves": "1,1"}])"),
            id(""));
        QCOMPARE(levelOf("11\n22")->id(), id(""));
        for (const char* const other :
             {R"(, "rules": "slide")", R"(, "moves": 5)", R"(, "goals": [{"left": 1}])"})
            QVERIFY(id(other) != id(""));
    }
};

TERCET_TEST(CatalogTest)

} // namespace catalogtest

#include "catalogtest.moc"

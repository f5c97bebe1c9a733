#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/catalog/way.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/generator/freeplay.h"
#include "core/collapse/variants.h"
#include "tests/support/samples.h"

namespace collapsetest {

using namespace tercet;
using namespace tercet::test;

namespace {

LevelPtr grid(const char* text, const char* rules)
{
    return must(checkLevel(must(readDocument(text, {std::string(rules)})).pack, 0));
}

} // namespace

class CollapseTest : public QObject {
    Q_OBJECT

private slots:
    void rules_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("score");
        QTest::addColumn<Status>("status");
        // 2113    The four 1s go first. Under the first three rule sets their column closes,
        // 0103    the 3s, 0s and 2s go, and a 4 and a 0 are stranded.
        // 2140
        QTest::newRow("samegame, first move")
            << "samegame" << "2,2" << "2.3.|003.|240." << 4 << Status::Playing;
        QTest::newRow("samegame") << "samegame" << "2,2 3,1 1,2 1,2" << "....|....|40.." << 4 - 1 - 1
                                  << Status::Lost;
        QTest::newRow("popstar") << "popstar" << "2,2 3,1 1,2 1,2" << "....|....|40.." << 80 + 60 + 2000 - 80
                                 << Status::Lost;
        QTest::newRow("clickomania") << "clickomania" << "2,2 3,1 1,2 1,2" << "....|....|40.." << 10
                                     << Status::Lost;
        QTest::newRow("slide packs rows") << "slide" << "2,2" << "23..|003.|240." << 9 << Status::Playing;
        QTest::newRow("slide pops singles") << "slide" << "4,3" << "211.|0103|2143" << 0 << Status::Playing;
    }

    void rules()
    {
        QFETCH(const QString, rules);
        QFETCH(const QString, moves);
        QFETCH(const QString, board);
        QFETCH(const int, score);
        QFETCH(const Status, status);
        const Replayed game = played(grid("2113\n0103\n2140", qPrintable(rules)), moves.toStdString());
        QVERIFY(!game.error);
        QCOMPARE(boardOf(*game.game), board);
        QCOMPARE(game.game->counters().measured, score);
        QCOMPARE(game.game->status(), status);
    }

    void clearingTheBoardWinsItsBonus()
    {
        QCOMPARE(played(grid("001\n011", "samegame"), "1,1 1,2").game->counters().measured, 1 + 1 + 1000);
        QCOMPARE(played(grid("001\n011", "popstar"), "1,1 1,2").game->counters().measured, 45 + 45 + 2000);
        QVERIFY(played(grid("001\n011", "clickomania"), "1,1 1,2").wins());
    }

    void legalMovesNameEachGroupOnceInReadingOrder()
    {
        const LevelPtr level = grid("2113\n0103\n2140", "samegame");
        QCOMPARE(detailOf(*played(level, "").game, "legal"), "[2,1, 4,1]");
        QCOMPARE(played(level, "2,3").record.moveText(), "2,1");
        QCOMPARE(played(level, "1,1").error.value().code, ErrorCode::GroupTooSmall);
        QCOMPARE(played(level, "2,2 4,1").error.value().code, ErrorCode::NoTile);
        QCOMPARE(played(level, "5,1").error.value().code, ErrorCode::OffBoard);
        QCOMPARE(played(level, "0,1").error.value().code, ErrorCode::OffBoard);
    }

    void goalsAndTheClickLimitDecideTheEnd()
    {
        const auto statusWith = [](const std::string& keys) {
            return played(levelOf(jsonPack(
                              "collapse",
                              R"("tiles": ["0001", "2231"], "rules": "clickomania", "moves": 1, )" + keys)),
                          "1,1")
                .game->status();
        };
        QCOMPARE(statusWith(R"("goals": [{"left": 5}])"), Status::Won);
        QCOMPARE(statusWith(R"("goals": [{"left": 4}])"), Status::Lost);
        QCOMPARE(statusWith(R"("goals": [{"score": 3}])"), Status::Won);
        QCOMPARE(statusWith(R"("goals": [{"score": 4}, {"left": 5}])"), Status::Lost);
    }

    void gridsAsPeopleTypeThem()
    {
        const Pack pack = packOf("My boards\r\n\r\n; First\r\n0, 1, 1\r\n0, 2, 2\r\n\r\n3 3\r\n4 4\r\n");
        QCOMPARE(pack.about.title, "My boards");
        QCOMPARE(pack.size(), 2);
        QCOMPARE(pack.levels[0].about.title, "First");
        QCOMPARE(pack.levels[0].rows, Rows({"011", "022"}));
        QCOMPARE(problemOf("011\n02\n111"),
                 "level 1, line 1, row 2: the row has 2 cells, but the first row has 3");
        QCOMPARE(problemOf("011\n0.2"),
                 "level 1, line 1, row 1, column 2: the tile floats above an empty cell");
        QCOMPARE(packOf("０，1.0，1\n0,2,2,\n").levels.at(0).rows, Rows({"011", "022"}));
        VERIFY_HAS(problemOf("NaN,0,1\n0,1,1"), "row 1, column 1: \"N\"");
        VERIFY_HAS(problemOf("0,1,1\n0,10,1"), "row 2");
        VERIFY_HAS(problemOf("0110\n0O12\n1111"), "row 2, column 2: \"O\"");
        VERIFY_HAS(problemOf(std::string(65, '1') + '\n' + std::string(65, '1')), "64 x 64");
        VERIFY_HAS(problemOf("A letter of\n2024\n"), "no level found");
    }

    void gameIdsOfTathamsSameGame()
    {
        const Pack pack = packOf(
            "Mine\n3x2c3s2:1,0,3,\n> 2,2,3\n\nhttps://example.org/samegame.html#2c10s1r%3A10%2C1,1,1\n");
        QCOMPARE(pack.levels.at(0).about.title, "Mine");
        QCOMPARE(pack.levels.at(0).rows, Rows({"0.2", "112"}));
        QCOMPARE(pack.levels.at(1).rows, Rows({"90", "00"}));
        QCOMPARE(problemOf("3x2c3s2:1,1,2,2"),
                 "level 1, line 1, row 2: the game ID has 4 cells, which do not make 3 x 2");
        VERIFY_HAS(problemOf("2x1c3s2:1,1,1"), "3 cells");
        VERIFY_HAS(problemOf("2x2c3s2:1,1,4,2"),
                   "row 2, column 1: \"4\" is not one of the game ID's colours, 1 to 3");
        VERIFY_HAS(problemOf("2x2c3s2:1,1,0,2"), "row 1, column 1: the tile floats");
        VERIFY_HAS(problemOf("99999999999999999999x2c3s2:1,1"), "64 x 64");
        QCOMPARE(packOf("5x5: 1, the easy one\n00\n11\n").size(), 1);
    }

    void clearableBoardsAreClearedByTheirClicks()
    {
        Random random(defaultSeed);
        for (int round = 0; round < 120; ++round) {
            const Size size = round < 4 ? Size{round < 2 ? 64 : 4, round % 2 == 0 ? 64 : 4}
                                        : Size{4 + random.below(14), 4 + random.below(14)};
            const collapse::ClearableBoard dealt =
                collapse::dealClearable(size, round < 60 ? 3 : 3 + (round % 8), random);
            Moves moves;
            for (const Cell click : dealt.clicks)
                moves.push_back(cellMove(click));
            const std::string text = join(collapse::rowsOf(dealt.tiles), "\n");
            QVERIFY2(replay({levelOf(text), Variant::plain, defaultSeed, moves}).wins(), text.c_str());
        }
    }

    void aBoardNumberKeepsItsBoard()
    {
        const auto rowsOf = [](bool clearable) {
            return join(
                collapse::freeLevel({{7, 5}, 4, collapse::RuleSet::SameGame, clearable, 12345}, {}, {})
                    ->draft()
                    .rows,
                "|");
        };
        QCOMPARE(toQt(rowsOf(true)), "0313012|1313032|1202130|1202130|0202012");
        QCOMPARE(toQt(rowsOf(false)), "0000210|1130133|3132310|1000100|0033302");
    }

    void parSetsTheStars()
    {
        const LevelPtr scored = levelOf(jsonPack("collapse", "\"tiles\": [\"00\"], \"par\": 1000"));
        const LevelPtr counted =
            levelOf(jsonPack("collapse", "\"tiles\": [\"00\"], \"rules\": \"slide\", \"par\": 16"));
        QVERIFY(counted->ranking() == Metric::Moves && scored->ranking() == Metric::Measure);
        for (const auto& [score, moves, stars] :
             {std::tuple{750, 18, 3}, {749, 19, 2}, {500, 22, 2}, {499, 23, 1}}) {
            QCOMPARE(scored->stars({.measured = score}), stars);
            QCOMPARE(counted->stars({.moves = moves, .measured = 0}), stars);
        }
    }

    void aRunGoesOnWhileItMeetsItsTargets()
    {
        Record record{collapse::runLevel("Run"), collapse::popStarRun, Seed{4}};
        auto game = dynamic_cast<const collapse::Game&>(*replay(record).game);
        while (game.status() == Status::Playing) {
            const Score target = game.target();
            QCOMPARE(target, 1000 + (2000 * (game.stage() - 1)));
            record.moves.push_back(game.legalMoves().front());
            if (must(game.click(cellOf(record.moves.back()))).swept)
                QVERIFY(game.score() >= target && game.tilesLeft() == 100);
        }
        QVERIFY(game.stage() > 1 && game.score() < game.target());
        QCOMPARE(replay(must(readWay(writeWay(record, {}))).record).game->counters(), game.counters());
    }

    void publishedGamesScoreAsPublished()
    {
        NEED_DATA();
        const Pack pack = dataPack("collapse/standard-20.txt");
        const QList<QByteArray> lines =
            readFile(dataPath("collapse/published-games.tsv")).trimmed().split('\n').mid(1);
        QCOMPARE(lines.size(), 40);
        for (const QByteArray& line : lines) {
            const QList<QByteArray> fields = line.split('\t');
            const Replayed game = played(must(checkLevel(pack, fields[0].toInt() - 1)), viewOf(fields[2]));
            QVERIFY(game.wins());
            QCOMPARE(game.game->counters().measured, fields[1].toInt());
        }
    }
};

TERCET_TEST(CollapseTest)

} // namespace collapsetest

#include "collapsetest.moc"

#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/game/mode.h"
#include "tests/support/samples.h"

namespace symbolstest {

using namespace tercet;
using namespace tercet::test;

namespace {

QString boardsOf(const Pack& pack)
{
    QStringList boards;
    for (const Draft& draft : pack.levels)
        boards.append(toQt(join(pack.mode->plainRows(draft), "|")));
    return boards.join(" / ");
}

Pack byLegend(const std::string& text, const std::string& legend)
{
    return must(readDocument(text, {.legend = legend})).pack;
}

bool needsLegend(const std::string& text)
{
    const Result<Document> document = readDocument(text);
    return !document && document.error().code == ErrorCode::NeedsLegend;
}

/// A board as a full rectangle. `symbols` stand for " #$.@*+", and `gap` follows each.
std::string inOtherSymbols(const Rows& rows, std::string_view symbols, std::string_view gap)
{
    std::string text;
    for (std::string row : rows) {
        row.resize(sizeOf(rows).width, ' ');
        for (const char cell : row)
            text.append(1, symbols[std::string_view(" #$.@*+").find(cell)]).append(gap);
        text += '\n';
    }
    return text;
}

} // namespace

/// Boards in the symbols of other programs: Sokoban by a legend, and grids of colours.
class SymbolsTest : public QObject {
    Q_OBJECT

private slots:
    void mapsAsCoursesWriteThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("legend");
        const QString digits = "0-1#2@3$4.";
        QTest::newRow("a size above") << "5 6\n011111\n110001\n123041\n100001\n111111\n" << digits;
        QTest::newRow("sizes in lines of their own")
            << "1\n5\n6\n011111\n110001\n123041\n100001\n111111\n3 2\n"
            << digits;
        QTest::newRow("spaces") << "6 5 1\n0 1 1 1 1 1\n1 1 0 0 0 1\n1 2 3 0 4 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n"
                                << digits;
        QTest::newRow("tabs")
            << "0\t1\t1\t1\t1\t1\n1\t1\t0\t0\t0\t1\n1\t2\t3\t0\t4\t1\n1\t0\t0\t0\t0\t1\n1\t1\t1\t1\t1\t1"
            << digits;
        QTest::newRow("an array")
            << "int map[5][6] = {\n  {-1, 1, 1, 1, 1, 1},\n  {1, 1, 0, 0, 0, 1},\n  {1, 2, 3, 0, 4, 1},\n"
               "  {1, 0, 0, 0, 0, 1},\n  {1, 1, 1, 1, 1, 1}};"
            << digits;
        QTest::newRow("remarks in an array")
            << "int m[5][6] = {{0,1,1,1,1,1},\n{1,1,0,0,0,1},\n{1,2,3,0,4,1}, // "
               "start\n{1,0,0,0,0,1},\n{1,1,1,1,1,1}};// end"
            << digits;
        QTest::newRow("places above")
            << "4 4 3 5 3\n0 1 1 1 1 1\n1 1 0 0 0 1\n1 2 3 0 4 1\n1 0 0 0 0 1\n1.0 1.0 1.0 1.0 1.0 1.0\n"
            << digits;
        QTest::newRow("a spreadsheet")
            << ",W,W,W,W,W\nW,W,,,,W\nW,P,B,,G,W\nW,,,,,W\nW,W,W,W,W,W" << "W#P@B$G.";
        QTest::newRow("strings")
            << "map = [\n  \" WWWWW\",\n  \"WW   W\",\n  \"WSB OW\",\n  \"W    W\",\n  \"WWWWWW\"\n];"
            << "W#S@B$O.";
        QTest::newRow("digits and blanks") << "5 6\n 11111\n11   1\n123 41\n1    1\n111111\n" << digits;
        QTest::newRow("dots for floor") << "# Level 1\n.#####\n##...#\n#PB.T#\n#....#\n######\n"
                                        << ".-P@B$T.";
        QTest::newRow("rules and keys")
            << "*******\nMaze: 1\nSize X: 6\n\n XXXXX\nXX   X\nX@* .X\nX    X\nXXXXXX\n\n*******\n"
            << "X#*$";
        QTest::newRow("wide characters") << "　■■■■■\n■■　　　■\n■♀□　☆■\n■　　　　■\n■■■■■■\n"
                                         << "　-■#♀@□$☆.";
        QTest::newRow("in a post") << "[code]011111\n110001\n123041\n100001\n111111[/code]" << digits;
    }

    void mapsAsCoursesWriteThem()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, legend);
        const QString board = " #####|##   #|#@$ .#|#    #|######";
        QVERIFY(needsLegend(text.toStdString()));
        QCOMPARE(boardsOf(byLegend(text.toStdString(), legend.toStdString())), board);
        // Without names to go by, the keeper could as well be the goal.
        const QString guessed = boardsOf(
            byLegend(text.toStdString(), legendOf(surveySymbols(text.toStdString()).value().symbols)));
        QVERIFY2(guessed == board || guessed == QString(board).replace("@$ .", ".$ @"), qPrintable(guessed));
    }

    void titlesAndSolutionsStayWithTheirMaps()
    {
        const Pack pack = byLegend(
            "One\n3 5\n11111\n12341\n11111\nSolution: R\n\n2\n111111\n120341\n111111\n", "0-1#2@3$4.");
        QCOMPARE(pack.size(), 2);
        QCOMPARE(pack.levels[0].about.title, "One");
        QCOMPARE(pack.levels[0].games.at(0).moves, "R");
        QCOMPARE(pack.levels[1].about.title, "2");
    }

    void whatIsWrongWithALegendIsNamed()
    {
        const std::string map = "111111\n123461\n111111\n";
        VERIFY_HAS(errorText(checkLevel(byLegend(map, "1#2@3$4."), 0).error()), "line 2, column 5: \"6\"");
        VERIFY_HAS(
            errorText(checkLevel(byLegend("NaN,1,1,1,1\n1,2,3,4,1\n1,1,1,1,1", "1#2@3$4."), 0).error()),
            "line 1, column 1");
        for (const auto& [legend, part] : {std::pair{"1#2", "\"2\""}, {"1#2x", "\"2x\""}, {"1#1$", "\"1$\""}})
            VERIFY_HAS(errorText(readDocument(map, {.legend = legend}).error()),
                       "the legend is wrong at " + QString(part));
        QCOMPARE(readDocument(map, {.legend = "W#"}).error().code, ErrorCode::LegendFindsNothing);
    }

    void mapsWithoutAFrameOrAKeeperNeedALegendToo()
    {
        QVERIFY(needsLegend("000000\n011020\n003000\n000410\n000000\n"));
        QVERIFY(needsLegend("1111111\n1000001\n1033401\n1000041\n1111111\n2 2\n"));
    }

    void namedRulesMakeItAGrid()
    {
        const Pack pack = must(readDocument("11111\n12341\n11111\n", {.rules = "samegame"})).pack;
        QCOMPARE(pack.mode->name(), "collapse");
    }

    void noRealLevelInDigitsOpensAsAGrid()
    {
        NEED_DATA();
        Random random(Seed{18});
        int guessedRight = 0;
        int levels = 0;
        for (const char* const name : {"microban-1.txt", "xsokoban.txt"}) {
            const Pack pack = dataPack(QString("sokoban/sets/") + name);
            for (const Draft& draft : pack.levels) {
                std::string digits = "0123456";
                for (int i = 1; i < std::ssize(digits); ++i)
                    std::swap(digits[i], digits[random.below(i + 1)]);
                const Rows rows = pack.mode->plainRows(draft);
                const std::string text =
                    inOtherSymbols(rows, digits, std::array{"", " ", ","}[random.below(3)]);
                QVERIFY2(needsLegend(text), text.c_str());
                std::string legend;
                for (std::size_t i = 0; i < digits.size(); ++i)
                    legend += {digits[i], "-#$.@*+"[i]};
                const QString board = toQt(join(rows, "|"));
                QCOMPARE(boardsOf(byLegend(text, legend)), board);
                guessedRight +=
                    boardsOf(byLegend(text, legendOf(surveySymbols(text).value().symbols))) == board ? 1 : 0;
                ++levels;
            }
        }
        qInfo("the first guess is right for %d of %d levels", guessedRight, levels);
        QVERIFY(3 * guessedRight > 2 * levels);
    }

    void gridsOfColoursNeedNone()
    {
        Random random(Seed{19});
        for (int round = 0; round < 4000; ++round) {
            const int colors = 2 + random.below(5);
            const Rows rows = rowsOf({3 + random.below(6), 3 + random.below(6)},
                                     [&](Cell) { return static_cast<char>('0' + random.below(colors)); });
            QVERIFY2(!needsLegend(join(rows, "\n")), join(rows, "\n").c_str());
        }
        QVERIFY(!needsLegend("0000000\n0111110\n0122210\n0123210\n0122210\n0111110\n0000000\n"));
        for (const Pack& pack : bundledPacks()) {
            for (const Draft& draft : pack.mode->name() == "collapse" ? pack.levels : std::vector<Draft>())
                QVERIFY2(!needsLegend(join(draft.rows, "\n")), join(draft.rows, "\n").c_str());
        }
    }

    void grids_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("boards");
        const QString grid = "0011|2210";
        QTest::newRow("width and height") << "4 2\n0011\n2210" << grid;
        QTest::newRow("with an x") << "4x2\n0011\n2210" << grid;
        QTest::newRow("in two lines") << "2\n4\n0 0 1 1\n2 2 1 0" << grid;
        QTest::newRow("apart") << "2,4\n\n0,0,1,1\n2,2,1,0\n\n2,4\n\n0,0,1,1\n2,2,1,0" << grid + " / " + grid;
        QTest::newRow("as long as a row") << "3 2 3\n001\n221" << "001|221";
        QTest::newRow("a row that could be a size") << "3 2 3\n0 0 1\n2 2 1" << "323|001|221";
        QTest::newRow("two digits") << "10 2 3\n0011001100\n2210221022" << "0011001100|2210221022";
        QTest::newRow("the side of a square") << "2\n01\n10" << "01|10";
        QTest::newRow("grouped digits") << "001 100\n221 022" << "001100|221022";
        QTest::newRow("an array") << "{0, 0, 1, 1},\n{2, 2, 1, 0}" << grid;
        QTest::newRow("small letters with a size") << "4 2\na a b b\nc c b a" << grid;
        QTest::newRow("letters under a word") << "FIRST\nBBGG\nRRGB\n\nGGRR\nRRGG" << grid + " / 1122|2211";
        QTest::newRow("an ID of a width and a height") << "2x2:1,1,2,2" << "00|11";
        QTest::newRow("an ID of a side") << "2:1,1,2,2" << "00|11";
        QTest::newRow("an ID of a side and a score") << "Game ID: 2s1:1,1,2,2" << "00|11";
        QTest::newRow("an ID in a link") << "https://example.org/samegame.html#2r:1,1,2,2" << "00|11";
    }

    void grids()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, boards);
        QCOMPARE(boardsOf(packOf(text.toStdString())), boards);
        QCOMPARE(problemOf(text.toStdString()), "");
    }

    void whatIsNoGridSaysSo()
    {
        for (const char* const text :
             {"HELLO\nWORLD", "one\ntwo\nthree\nfour", "name,1,20,3\nother,2,31,4", "1: 2,3"})
            VERIFY_HAS(problemOf(text), "no level found");
        VERIFY_HAS(problemOf("10 11\n11 10"), "\"10\"");
        VERIFY_HAS(problemOf("0 1 1\n-1 2 2"), "row 2, column 1: \"-1\"");
        VERIFY_HAS(problemOf("5 7\n0011\n2210"), "row 2");
        VERIFY_HAS(problemOf(QString("ABCDEFGHIJK\n").repeated(6).toStdString()), "limit of 10 colours");
    }
};

TERCET_TEST(SymbolsTest)

} // namespace symbolstest

#include "symbolstest.moc"

#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/game/mode.h"
#include "tests/support/samples.h"

namespace postedtexttest {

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

/// "<A>" and "<B>" stand for two small boards.
Pack packWithBoards(QString text)
{
    return packOf(
        text.replace("<A>", "#####\n#@$.#\n#####").replace("<B>", "######\n#.$ @#\n######").toStdString());
}

QString movesIn(const QString& text, std::string_view mode = "sokoban")
{
    QStringList runs;
    for (const StoredGame& game : findMoves(text.toStdString(), *must(modeNamed(mode))))
        runs.append(toQt(game.moves).simplified());
    return runs.join('|');
}

} // namespace

/// Sokoban as forums, web pages and other programs give it.
class PostedTextTest : public QObject {
    Q_OBJECT

private slots:
    void boards_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("tags in lines of their own") << "[CODE]\n #####\n##@$.#\n######\n[/CODE]";
        QTest::newRow("tags within tags") << "[quote=\"Ann\"]Try this:[font=Courier New][code] "
                                             "#####\n##@$.#\n######[/code][/font]Fun![/quote]";
        QTest::newRow("a fence") << "Look\n```text\n #####\n##@$.#\n######\n```";
        QTest::newRow("a fence that touches") << "``` #####\n##@$.#\n######```";
        QTest::newRow("code spans") << "` #####`\n`##@$.#`\n`######`";
        QTest::newRow("escapes") << " \\#####\n\\##@\\$.#\n\\######";
        QTest::newRow("a page") << "<!DOCTYPE html><html><style>p {}</style><body><pre class=\"x\"> "
                                   "#####\n##&#64;$.#\n######</pre></body></html>";
        QTest::newRow("line breaks") << "<p>&nbsp;#####<br>##@$.#<br />\n######</p>";
        QTest::newRow("MF8") << "[soko=6,3]\n_HHHHH\nHHa$.H\nHHHHHH\n[/soko]";
        QTest::newRow("MF8 without a size") << "看看[SOKO=0,0]-HHHHH\nHHa$.H\nHHHHHH[/SOKO]好玩";
        QTest::newRow("MF8 in one line") << "[soko=6,3]_HHHHH HHa$.H HHHHHH[/soko]";
        QTest::newRow("MF8 without tags") << "第一关\n_HHHHH\nHHa$.H\nHHHHHH";
        QTest::newRow("both notations")
            << "-#####\n##@$.#\n######\n\n[soko=6,3]\n_HHHHH\nHHa$.H\nHHHHHH\n[/soko]";
        QTest::newRow("a filler all round") << "xxxxxxxx\nxx#####x\nx##@$.#x\nx######x\nxxxxxxxx";
        QTest::newRow("a wide filler") << "\u3000#####\n##@$.#\n######";
        QTest::newRow("a mark at each row's end") << " #####!\n##@$.#!\n######!";
        QTest::newRow("strings with a filler") << "level = {\n  \"!#####\",\n  \"##@$.#\",\n  \"######\",\n}";
        QTest::newRow("a replay") << "[code]\nTercet replay: 1\nMode: sokoban\nRules version: "
                                     "1\n-#####\n##@$.#\n######\nSolution\nR[/code]";
        QTest::newRow("a pack") << "Mine:\n```json\n{\"tercet\": 1, \"mode\": \"sokoban\", \"levels\": "
                                   "[{\"tiles\": [\" #####\", \"##@$.#\", \"######\"]}]}\n```";
    }

    void boards()
    {
        QFETCH(const QString, text);
        QCOMPARE(boardsOf(packOf(text.toStdString())), " #####|##@$.#|######");
    }

    void aFillerThatTheKeeperCanReachIsATypingError()
    {
        VERIFY_HAS(problemOf("######\n#@$.!#\n######"), "\"!\" is not a symbol");
    }

    void mf8KeepsItsWordsAndWarnsOfACut()
    {
        const Pack pack =
            packOf("[soko=6,3]\nHHHHHH\nHx$_*H\nHHHHHH\n[/soko]\n标题：一\n作者：甲\n答案：R\n");
        QCOMPARE(boardsOf(pack), "######|#+$ *#|######");
        QCOMPARE(pack.levels[0].about, (About{"一", "甲"}));
        QCOMPARE(pack.levels[0].games.at(0).claim, StoredGame::Claim::Solution);
        VERIFY_HAS(errorText(must(readDocument("[soko=5,3]\nHHHHH\nHa$.H\n")).warnings.at(0)),
                   "5 x 2, but its heading says 5 x 3");
    }

    void titles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        QTest::newRow("keys above")
            << "Collection: Set\nTitle: One\nAuthor: Ann\n<A>\n\nTitle: Two\nAuthor: Bob\n<B>"
            << "One by Ann|Two by Bob";
        QTest::newRow("keys above, apart")
            << "Title: Set\n\nTitle: One\n\n<A>\nSolution\nR\n\nTitle: Two\n\n<B>" << "One|Two";
        QTest::newRow("keys above, no empty line") << "Title: One\n<A>\nTitle: Two\n<B>" << "One|Two";
        QTest::newRow("keys below, apart")
            << "Title: Set\n\n<A>\n\nTitle: One\n\n<B>\n\nTitle: Two" << "One|Two";
        QTest::newRow("a title above and an author below")
            << "Title: One\n<A>\nAuthor: Ann\n\nTitle: Two\n<B>\nAuthor: Bob" << "One by Ann|Two by Bob";
        QTest::newRow("an author above")
            << "One\nAuthor: Ann\n\n<A>\n\nTwo\nAuthor: Bob\n\n<B>" << "One by Ann|Two by Bob";
        QTest::newRow("lines below, with more")
            << "My set\n\n<A>\nOne\nAuthor: Ann\n\nSolution\nR\n\n<B>\nTwo\n"
            << "One by Ann|Two";
        QTest::newRow("numbers below, apart") << "; My set\n\n<A>\n\n; 1\n\n<B>\n\n; 2\n" << "1|2";
        QTest::newRow("a farewell") << "; One\n\n<A>\n\n; Two\n\n<B>\n\n; The end\n" << "One|Two";
        QTest::newRow("records last")
            << "Alpha\n; 12/3 0:10\n<A>\n\nBeta\n; moves 4, pushes 1\n\n<B>" << "Alpha|Beta";
        QTest::newRow("a number among keys")
            << "Maze: 1\nLength: 50\n\n<A>\n\n****\nMaze: 2\nLength: 43\n\n<B>" << "Maze: 1|Maze: 2";
        QTest::newRow("markup") << "## The first\n```\n<A>\n```\n\n[b]The second[/b]\n[code]<B>[/code]"
                                << "The first|The second";
    }

    void titles()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, titles);
        QStringList found;
        for (const Draft& draft : packWithBoards(text).levels)
            found.append(
                toQt(draft.about.title + (draft.about.author.empty() ? "" : " by " + draft.about.author)));
        QCOMPARE(found.join('|'), titles);
    }

    void moves_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moves");
        const QString line = QString("lurdLURD").repeated(5);
        QTest::newRow("counts in the heading") << "Solution 41/13\nuRR" << "uRR";
        QTest::newRow("Chinese") << "答案 (41/13):\n\nuRR\n谢谢" << "uRR";
        QTest::newRow("Chinese in one line") << "我的答案（3/2）：uRR。还有ulldRR也行" << "uRR|ulldRR";
        QTest::newRow("colons in the heading") << "Solution (Moves: 3, Time: 0:04): R" << "R";
        QTest::newRow("no colon") << "Best solution 3/2 urr" << "urr";
        QTest::newRow("a word under a heading") << "Solution\ndull" << "dull";
        QTest::newRow("words")
            << "A dull level, says Rudd. The URL of the 3rd, in LURD:\nDull\n\nLulu\nTitle: rrUUdd" << "";
        QTest::newRow("a signature") << "Solution:\nuRR\nRudd" << "uRR";
        QTest::newRow("in a sentence")
            << "It is dull: rrUU ll DDr wins (or 3r2(Ul)), I think." << "rrUU ll DDr|3r2(Ul)";
        QTest::newRow("wrapped") << "> Solution: " + line + "\n> " + line + " \\\n> dull\nThanks"
                                 << line + line + "dull";
        QTest::newRow("double spaced") << line + "\n\n" + line + "\n\nuR\n\nrrUU" << line + line + "uR|rrUU";
        QTest::newRow("two, with a board")
            << "#####\n#@$.#\n#####\nSolution/Moves\nlR\n\nSolution/Pushes\nR" << "lR|R";
        QTest::newRow("markup") << "[b]Solution[/b]: [code]uRR[/code] <i>or</i> `ulR`\n```\nrrUU\n```"
                                << "uRR|ulR|rrUU";
        QTest::newRow("a jump is no tag") << "[code][u]LL[/code]" << "[u]LL";
        QTest::newRow("commas") << "U, R, R." << "U R R";
        QTest::newRow("counts after") << "Solution: u1r2(dl)12" << "u2r12(dl)";
        QTest::newRow("a typing error stays") << "Solution\nrrUUxdllRR" << "rrUUxdllRR";
    }

    void moves()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, moves);
        QCOMPARE(movesIn(text), moves);
    }

    void theMovesOfOtherModes()
    {
        QCOMPARE(movesIn("My game:\n[code]1,1 2,1\n3,1[/code]\nOr this: 2,2", "collapse"), "1,1 2,1 3,1|2,2");
    }

    void solutionsAreWrittenAsOtherProgramsReadThem()
    {
        Pack pack = packOf("######\n#@ $.#\n######");
        pack.levels[0].games = {{"答案: 1", "", "rr"},
                                {"", "", "r*R"},
                                {.moves = "[rr]L", .variant = anyVariantNamed("reverse")},
                                {"My solution so far", "", "r", StoredGame::Claim::SavedGame}};
        Warnings losses;
        const std::string text = must(writePack(pack, ".sok", losses));
        QCOMPARE(toQt(text),
                 "######\n#@ $.#\n######\n\nSolution 2/1 (答案 - 1)\nrR\nSolution name: 答案: 1\n\n"
                 "Solution\nrR\n\nSolution\nrR\n\nSnapshot (My solution so far)\nr\n");
        QCOMPARE(must(writePack(packOf(text), ".sok", losses)), text);
    }
};

TERCET_TEST(PostedTextTest)

} // namespace postedtexttest

#include "postedtexttest.moc"

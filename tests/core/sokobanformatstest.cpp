#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/game/mode.h"
#include "tests/support/samples.h"

#include <QDir>

namespace sokobanformatstest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// "A" and "B" stand for two small boards.
std::string withBoards(QString text)
{
    return text.replace("<A>", "#####\n#@$.#\n#####").replace("<B>", "######\n#.$ @#\n######").toStdString();
}

QString titlesOf(const Pack& pack)
{
    QStringList titles;
    for (const Draft& draft : pack.levels)
        titles.append(toQt(draft.about.title));
    return titles.join('|');
}

QString boardsOf(const Pack& pack)
{
    QStringList boards;
    for (const Draft& draft : pack.levels)
        boards.append(toQt(join(pack.mode->plainRows(draft), "|")));
    return boards.join(" / ");
}

/// Each stored game with its title and notes, in an order that does not depend on the format.
QStringList gamesOf(const Draft& draft)
{
    QStringList games;
    for (const StoredGame& game : draft.games)
        games.append(toQt(game.title + '|' + game.notes + '|' + game.moves));
    games.sort();
    return games;
}

void compareAfterWriting(const Pack& pack, const std::string& ending)
{
    Warnings warnings;
    const Pack again = packOf(must(writePack(pack, ending, warnings)));
    QCOMPARE(boardsOf(again), boardsOf(pack));
    QCOMPARE(titlesOf(again), titlesOf(pack));
    QCOMPARE(again.about, pack.about);
    for (int i = 0; i < pack.size(); ++i) {
        QCOMPARE(again.levels[i].about.author, pack.levels[i].about.author);
        if (ending != ".slc") {
            QCOMPARE(toQt(again.levels[i].about.notes), toQt(pack.levels[i].about.notes));
            QCOMPARE(gamesOf(again.levels[i]), gamesOf(pack.levels[i]));
        }
    }
}

} // namespace

class SokobanFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void titles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        QTest::newRow("semicolons") << "; 12\n\n<A>\n\n; 13 'Name'\n\n<B>" << "12|13 'Name'";
        QTest::newRow("bare lines") << "Notes\nmore notes\n\nOne\n\n<A>\n\nLevel 2: Two\n<B>"
                                    << "One|Level 2: Two";
        QTest::newRow("a number, then a quoted name")
            << "Level 1\n'First'\n<A>\n\n; 2\n\n\"Second\"\n\n<B>" << "Level 1 'First'|2 \"Second\"";
        QTest::newRow("Title: below wins")
            << "Title: Pack\n\n;1\n<A>\nTitle: One\n\n;2\n<B>\n\ntitle: Two" << "One|Two";
        QTest::newRow("Title: belongs to the board above") << "<A>\n\nTitle: One\n<B>" << "One|";
        QTest::newRow("bare titles below") << "<A>\n; One\n\n<B>\n; Two\n" << "One|Two";
        QTest::newRow("no blank lines") << "1\n<A>\n~\n2\n<B>\n~" << "1|2";
        QTest::newRow("boards that touch") << "<A>\n<B>" << "|";
        QTest::newRow("titles that look like rows") << "500+\n<A>\n#3\n<B>" << "500+|#3";
        QTest::newRow("the other way round") << "#3\n<A>\n500+\n<B>" << "#3|500+";
        QTest::newRow("a title that looks like moves") << "<A>\n\nDull\n\n<B>" << "|Dull";
        QTest::newRow("a header that touches")
            << "Author: Me\nInfo: Free\n<A>\nAuthor: You\nTwo\n<B>" << "|Two";
        QTest::newRow("a drawing in a comment")
            << "<A>\nComment:\n<B>\n\nrrr\nTitle: No\nComment-End:\n\n:: <x>\n<B>" << "|";
        QTest::newRow("a banner and rules")
            << "#########\n# My set #\n#########\n\nOne\n<A>\n\n##########\n\nTwo\n<B>" << "One|Two";
        QTest::newRow("quoted twice")
            << "> > One\n> > #####\n> > #@$.#\n> > #####\n> >\n>>Two\n>>######\n>>#.$ @#\n>>######"
            << "One|Two";
    }

    void titles()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, titles);
        for (const char* const lineEnd : {"\n", "\r\n", "\r"}) {
            const Pack pack = packOf(toQt(withBoards(text)).replace("\n", lineEnd).toStdString());
            QCOMPARE(boardsOf(pack), "#####|#@$.#|##### / ######|#.$ @#|######");
            QCOMPARE(titlesOf(pack), titles);
        }
    }

    void boards_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("board");
        const QString room = " #####|##+$ #|# * ##|#####";
        QTest::newRow("dashes") << "_#####\n##+$-#\n#-*-##\n#####_" << room;
        QTest::newRow("letters") << " #####\n##Pb #\n# B ##\n#####" << room;
        QTest::newRow("runs") << "-5#|2#+$-#|\n#-*-2(#)|2(2#)#" << room;
        QTest::newRow("indented") << "\t #####\n\t##+$ #  \n\t# * ##\n\t#####" << room;
        QTest::newRow("no-break spaces") << "\u00a0#####\n##+$\u00a0#\n#\u00a0*\u00a0##\n#####" << room;
        QTest::newRow("an empty row") << "###\n-\n#####\n#@$.#\n#####" << "###||#####|#@$.#|#####";
        QTest::newRow("an empty row in runs") << "3#||5#|#@$.#|5#" << "###||#####|#@$.#|#####";
        QTest::newRow("an empty line below lettering")
            << "# #\n###\n# #\n\n#####\n#@$.#\n#####" << "# #|###|# #||#####|#@$.#|#####";
        QTest::newRow("rows without a wall")
            << " * *\n#####\n#@$.#\n#####\n  $" << " * *|#####|#@$.#|#####|  $";
    }

    void boards()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, board);
        QCOMPARE(boardsOf(packOf(text.toStdString())), board);
        QCOMPARE(problemOf(text.toStdString()), "");
    }

    void oneBadLevelLeavesTheRest()
    {
        const Pack pack = packOf(
            withBoards("<A>\n\n#####\n# $.#\n#####\n\n999999999(999999999#)\n\n#####\n#@$x#\n#####\n\n<B>"));
        QString playable;
        for (int i = 0; i < pack.size(); ++i)
            playable += checkLevel(pack, i) ? 'y' : 'n';
        QCOMPARE(playable, "ynnny");
        QCOMPARE(checkLevel(pack, 3).error().place.line, 11);
        compareAfterWriting(pack, ".sok");
    }

    void boardsThatTouchUnderOneTitleAreOneBadLevel()
    {
        Pack pack = packOf(withBoards("Twins\n<A>\n<B>"));
        QCOMPARE(pack.size(), 1);
        pack.levels[0].about = {};
        compareAfterWriting(pack, ".xsb");
    }

    void aPackThatWouldReadBackAsAnotherGameIsWrittenWithAWarning()
    {
        Pack pack = packOf("#####\n# $.#\n#####");
        pack.about.notes = "122\n122";
        Warnings warnings;
        must(writePack(pack, ".sok", warnings));
        QCOMPARE(warnings.at(0).code, ErrorCode::FormatGarbles);
    }

    void storedGamesOfEveryForm()
    {
        const Pack pack = packOf("#######\n#@ $ .#\n#     #\n#######\nTitle: T\n\nSolution "
                                 "3/2\nr\n2R\nSolver: X\n\nHalf way\nr*R\n\n"
                                 "[rrr]\nLL\n\nSolution (long): rRRll\n\nSolution\nrRRRRRxRRR\n");
        const Draft& draft = pack.levels.at(0);
        QCOMPARE(gamesOf(draft),
                 QStringList({"Half way||r*R", "Solution (long)||rRRll", "Solution 3/2|Solver: X|r2R",
                              "Solution||rRRRRRxRRR", "||[rrr]LL"}));
        const auto game = [&](int index) {
            return importGame(must(checkLevel(pack, 0)), draft.games.at(index));
        };
        QVERIFY(game(0).replayed.wins());
        QCOMPARE(draft.games[1].claim, StoredGame::Claim::SavedGame);
        QCOMPARE(game(1).cursor, 1);
        QVERIFY(game(2).replayed.wins());
        QVERIFY(game(3).replayed.wins());
        QCOMPARE(toQt(describe(game(3).warning.value())),
                 "line 18: the level is won after 3 of 5 moves; the rest was cut");
        VERIFY_HAS(toQt(describe(game(4).replayed.error.value())), "line 21, move 7: \"x\"");
    }

    void wordsThatLookLikeOtherThingsSurviveWriting()
    {
        Pack pack = packOf(withBoards("<A>\n\n<B>"));
        pack.about = {"#####", "Title: x", "<&>\n#####\n#@$.#\n#####"};
        pack.levels[0].about = {"lurd", "; me",
                                "rrr\n\nComment-End:\n\\Comment: x\n> quoted\n:: kept\nTitle: no"};
        pack.levels[0].games = {{"#@$.#", "#@$.#", "R"}, {"Dull", "", "*r", StoredGame::Claim::SavedGame}};
        for (const char* const ending : {".sok", ".slc", ".tercet"})
            compareAfterWriting(pack, ending);
    }

    void anSlcDoctypeIsNeverExpanded()
    {
        const Pack pack = packOf(
            R"(<?xml version="1.0"?><!DOCTYPE SokobanLevels SYSTEM "absent.dtd" [<!ENTITY a "boom"><!ENTITY b "&a;&a;">]>
            <SokobanLevels><Title>&b; &amp; &#233;</Title><LevelCollection><Level Id="x"><L>#@$.#</L><L> </L><L>#</L></Level></LevelCollection></SokobanLevels>)");
        QCOMPARE(pack.about.title, "&b; & é");
        QCOMPARE(boardsOf(pack), "#@$.#||#");
        VERIFY_HAS(problemOf("<?xml version=\"1.0\"?>\n<SokobanLevels>\n<Title></Level>"),
                   "line 3: not valid XML");
        VERIFY_HAS(problemOf("<SokobanLevels>" + QString("<a>").repeated(64).toStdString()), "limit of 64");
    }

    void aPackHasAtMostAHundredThousandLevels()
    {
        QCOMPARE(packOf(QString("#@$.#\n\n").repeated(100'000).toStdString()).size(), 100'000);
        VERIFY_HAS(problemOf(QString("#@$.#\n\n").repeated(100'001).toStdString()), "limit of 100000 levels");
    }

    void realCollectionsOpenWithAllTheirLevels()
    {
        NEED_DATA();
        QCOMPARE(dataPack("sokoban/sets/microban-1.txt").size(), 155);
        QStringList unplayable;
        const QList<QByteArray> lines = readFile(dataPath("sokoban/forms.tsv")).trimmed().split('\n').mid(1);
        QCOMPARE(lines.size(), 13);
        for (const QByteArray& line : lines) {
            const QList<QByteArray> fields = line.split('\t');
            const Pack pack = dataPack("sokoban/forms/" + fields[0]);
            QCOMPARE(pack.size(), fields[1].toInt());
            for (int i = 0; i < pack.size(); ++i) {
                if (!checkLevel(pack, i))
                    unplayable.append(fields[0] + ' ' + QString::number(i + 1));
            }
        }
        QCOMPARE(unplayable, QStringList{"Sharpen.slc 133"});
        QCOMPARE(dataPack("sokoban/forms/Kokoban.slc").about.author, "François Marques");
        QCOMPARE(dataPack("sokoban/forms/LostCity_gbk.txt").levels[0].about.title, "一枝红杏");
        QCOMPARE(must(checkLevel(dataPack("sokoban/forms/BoxMan_Microban.xsb"), 154))->id(),
                 must(checkLevel(dataPack("sokoban/sets/microban-1.txt"), 154))->id());
    }

    void everySampleSurvivesEveryWriter()
    {
        NEED_DATA();
        int files = 0;
        for (const QString folder : {"sokoban/forms/", "sokoban/sets/", "sokoban/solutions/"}) {
            for (const QString& name : QDir(dataPath(folder)).entryList(QDir::Files)) {
                for (const char* const ending : {".sok", ".xsb", ".slc", ".tercet"}) {
                    compareAfterWriting(dataPack(folder + name), ending);
                    QVERIFY2(!QTest::currentTestFailed(), qPrintable(name + " as " + ending));
                }
                ++files;
            }
        }
        QCOMPARE(files, 21);
    }
};

TERCET_TEST(SokobanFormatsTest)

} // namespace sokobanformatstest

#include "sokobanformatstest.moc"

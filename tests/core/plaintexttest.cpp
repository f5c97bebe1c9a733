#include "app/files/qttext.h"
#include "app/files/results.h"
#include "core/base/text.h"
#include "core/catalog/way.h"
#include "tests/support/oddtexts.h"
#include "tests/support/samples.h"

#include <QXmlStreamReader>

namespace plaintexttest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Up to four pieces of what a reader could take for something else.
std::string oddText(Random& random)
{
    static const std::vector<std::string> pieces{controlTitle().toStdString(),
                                                 std::string(1, '\0'),
                                                 "\n",
                                                 "\n\n",
                                                 "\r",
                                                 "\r\n",
                                                 "\t",
                                                 "\x1a",
                                                 "\f",
                                                 " ",
                                                 ";",
                                                 ":",
                                                 "::",
                                                 "> ",
                                                 "\\",
                                                 "\"",
                                                 "\u200b",
                                                 "\ufeff",
                                                 "\u00a0",
                                                 "#####\n#@$.#\n#####",
                                                 "#@$.#",
                                                 "4#|#@$.#",
                                                 "0011\n0011",
                                                 "lurd",
                                                 "lu",
                                                 "rd",
                                                 "R",
                                                 "3r2(dl)",
                                                 "[]",
                                                 "Title: ",
                                                 "Author: ",
                                                 "Solution",
                                                 "Solution: ",
                                                 "Saved game",
                                                 "Comment:",
                                                 "Comment-End:",
                                                 "Comment",
                                                 "Collection: ",
                                                 "Tercet replay: 1",
                                                 "Mode: collapse",
                                                 "<?xml",
                                                 "]]>",
                                                 "<!--",
                                                 "&#0;",
                                                 "{\"tercet\"",
                                                 "[code]",
                                                 "=1+1",
                                                 "word",
                                                 "Level 2",
                                                 "关卡"};
    std::string text;
    for (int count = random.below(5); count > 0; --count)
        text += pieces[random.below(static_cast<int>(pieces.size()))];
    return text;
}

Pack oddPack(Random& random)
{
    const auto about = [&] { return About{oddText(random), oddText(random), oddText(random)}; };
    Pack pack = packOf("#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
    pack.about = about();
    std::string moves;
    for (Draft& draft : pack.levels) {
        draft.about = about();
        draft.guidance = oddText(random);
        draft.games = {{oddText(random), oddText(random), moves += 'R'}};
    }
    return pack;
}

/// The boards, each with the moves of its stored games if they are asked for.
QStringList contentOf(const Pack& pack, bool withGames)
{
    QStringList content;
    for (int index = 0; index < pack.size(); ++index) {
        content.append(toQt(join(must(checkLevel(pack, index))->draft().rows, "|")));
        for (const StoredGame& game : withGames ? pack.levels[index].games : std::vector<StoredGame>{})
            content.append(toQt(game.moves));
    }
    return content;
}

} // namespace

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlBecomesAVisibleEscape()
    {
        QCOMPARE(toQt(printable(controlTitle().toStdString())),
                 "a\\x00b\\x1b[2J\\x7f\\x9b\\x85\\u061c\\u200f\\u2028\\u2029\\u202e\\u2067\\uffffz");
        QCOMPARE(toQt(printable("\x9b \xc0\x80 \xed\xa0\x80 \xe4\xb8")),
                 "\\x9b \\xc0\\x80 \\xed\\xa0\\x80 \\xe4\\xb8");
        QCOMPARE(toQt(printableLines("a\tb\r\nc\rd\n")), "a\tb\nc\\x0dd\n");
        const std::string ordinary = "关卡 é שלום \U0001F469\u200d\U0001F4BB";
        QCOMPARE(printable(ordinary), ordinary);
    }

    void jsonEscapesControlsAndKeepsTheValue()
    {
        const Json value = Json::Object{{controlTitle().toStdString(), controlTitle().toStdString() + "关"}};
        QVERIFY(!hasControls(toQt(writeJson(value))));
        VERIFY_HAS(toQt(writeJson(value)), "关");
        QVERIFY(must(parseJson(writeJson(value))) == value);
    }

    void everyExportReadsAgain()
    {
        Random random(Seed{14});
        for (int round = 0; round < 1500; ++round) {
            const Pack pack = oddPack(random);
            for (const std::string& ending : packEndings(*pack.mode)) {
                Warnings losses;
                const std::string text = must(writePack(pack, ending, losses));
                const Result<Document> again = readDocument(text);
                const bool withGames = ending != ".slc";
                QVERIFY2(again && contentOf(again->pack, withGames) == contentOf(pack, withGames),
                         text.c_str());
                QVERIFY2(!hasControls(toQt(text)), text.c_str());
                QVERIFY(ending != ".tercet" || (again->pack.about == pack.about &&
                                                again->pack.levels[1].about == pack.levels[1].about));
                QXmlStreamReader xml(toQt(text));
                while (ending == ".slc" && !xml.atEnd())
                    xml.readNext();
                QVERIFY2(!xml.hasError(), text.c_str());
            }
        }
    }

    void aStoredGameThatLooksLikeABoardAddsNoLevel()
    {
        Pack pack = packOf("#@$.#");
        pack.levels[0].games = {{.moves = "#.$@#"}};
        Warnings losses;
        const Pack again = packOf(must(writePack(pack, ".sok", losses)));
        QCOMPARE(again.size(), 1);
        QCOMPARE(toQt(again.levels[0].about.notes), "#.$@#");
    }

    void aReplayKeepsItsWordsExactly()
    {
        Random random(Seed{15});
        for (int round = 0; round < 1500; ++round) {
            const LevelPtr level = must(checkLevel(oddPack(random), 0));
            const Claims claims{oddText(random), oddText(random)};
            const std::string text = writeWay(played(level, "R").record, claims);
            const Result<Way> way = readWay(text);
            QVERIFY2(way && way->claims == claims && !hasControls(toQt(text)), text.c_str());
            QCOMPARE(way->record.level->draft().about.title, level->draft().about.title);
            QCOMPARE(way->record.level->draft().guidance, level->draft().guidance);
            QCOMPARE(must(readDocument(text)).format, Format::Way);
        }
    }

    void aRowOfTheCsvStaysOneLine()
    {
        const std::string title = controlTitle().toStdString() + "\r\n\"";
        const QString csv =
            toQt(writeCsv({{.player = title, .title = title, .measure = &points, .path = toQt(title)}}));
        QCOMPARE(csv.count("\r\n"), 2);
        QVERIFY(!hasControls(QString(csv).remove("\r\n")));
    }
};

TERCET_TEST(PlainTextTest)

} // namespace plaintexttest

#include "plaintexttest.moc"

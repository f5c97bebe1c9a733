#include "app/files/qttext.h"
#include "app/files/source.h"
#include "core/base/text.h"
#include "core/game/mode.h"
#include "core/game/record.h"
#include "tests/support/samples.h"

namespace casestest {

using namespace tercet;
using namespace tercet::test;

namespace {

const QString small = "#####|#@$.#|#####";
const QString room = "######|#    #|# $ .#|#@   #|######";
const QString hall = "#######|#@ $ .#|#######";

Result<Source> readCase(const QString& name, const ReadOptions& options = {})
{
    return readSource(sourcePath("tests/cases/" + name), options);
}

Pack packOfCase(const QString& name, const ReadOptions& options = {})
{
    return must(readCase(name, options)).document.pack;
}

/// Each level must be playable.
QStringList boardsOf(const Pack& pack)
{
    QStringList boards;
    for (int index = 0; index < pack.size(); ++index)
        boards.append(toQt(join(must(checkLevel(pack, index))->draft().rows, "|")));
    return boards;
}

QString wordsOf(const Pack& pack, std::string About::* part)
{
    QStringList words;
    for (const Draft& draft : pack.levels)
        words.append(toQt(draft.about.*part));
    return words.join('|');
}

Replayed gameOf(const Pack& pack, int index)
{
    return importGame(must(checkLevel(pack, index)), pack.levels.at(index).games.at(0)).replayed;
}

QString asSok(const QString& name)
{
    Warnings losses;
    return toQt(must(writePack(packOfCase(name), ".sok", losses)));
}

} // namespace

/// The files in tests/cases, each of which stands for a kind that people have.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void boards_data()
    {
        QTest::addColumn<QString>("legend");
        QTest::addColumn<QStringList>("boards");
        QTest::newRow("digit-sokoban.map") << "0-1#2-3$4.5@" << QStringList{"#####|#@$.#|#   #|#####"};
        QTest::newRow("letter-sokoban.txt") << "W#M@B$F." << QStringList{small, "######|#@ $.#|######"};
        QTest::newRow("x-walls.txt") << "X#*$" << QStringList{"######|#@ $.#|######"};
        QTest::newRow("mf8.txt") << "" << QStringList{room};
        QTest::newRow("pack.zip") << "" << QStringList{room, hall};
        QTest::newRow("pack.xsb.gz") << "" << QStringList{room, hall};
        QTest::newRow("nested") << "" << QStringList{small, room};
        QTest::newRow("bbcode.txt") << "" << QStringList{small};
        QTest::newRow("outside-filler.txt")
            << "" << QStringList{" #####|##   ##|#@ $ .#|#     #|##   ##| #####"};
        QTest::newRow("rle-empty-row.sok") << "" << QStringList{"   #||" + small};
        QTest::newRow("grid-size-line.txt") << "" << QStringList{"1122|3321"};
        QTest::newRow("letter-grid.txt") << "" << QStringList{"2210|3210|3300"};
        QTest::newRow("comment.tercet") << "" << QStringList{small};
    }

    void boards()
    {
        QFETCH(const QString, legend);
        QFETCH(const QStringList, boards);
        QCOMPARE(boardsOf(packOfCase(QTest::currentDataTag(), {.legend = legend.toStdString()})), boards);
        if (!legend.isEmpty())
            VERIFY_HAS(errorText(readCase(QTest::currentDataTag()).error()), "--legend");
    }

    void titles_data()
    {
        QTest::addColumn<QString>("titles");
        QTest::newRow("rle-empty-row.sok") << "Mixed rows";
        QTest::newRow("titles-above.txt") << "Alpha|Beta|Gamma";
        QTest::newRow("titles-below.txt") << "Alpha|Beta|Gamma";
        QTest::newRow("title-three-lines.txt") << "Level 1 'Alpha'|Level 2 'Beta'";
        QTest::newRow("set-key-untitled.sok") << "|";
        QTest::newRow("czech.sok") << "Příliš těžký sklad";
        QTest::newRow("korean.sok") << "창고 정리";
        QTest::newRow("sjis-eof.sok") << "はじめての倉庫";
        QTest::newRow("latin1.slc") << "Café";
    }

    void titles()
    {
        QFETCH(const QString, titles);
        QCOMPARE(wordsOf(packOfCase(QTest::currentDataTag()), &About::title), titles);
    }

    void otherWords()
    {
        QCOMPARE(wordsOf(packOfCase("titles-above.txt"), &About::author), "Ann|Bob|Cy");
        QCOMPARE(packOfCase("set-key-untitled.sok").about.title, "Harbour");
        QCOMPARE(packOfCase("titles-below.txt").about.title, "Demo set");
    }

    void pastedTextIsNotDecodedAgain()
    {
        const QString text = QString::fromLatin1(readFile(sourcePath("tests/cases/latin1.slc")));
        const Source pasted = must(readSourceText(text, "pasted", {.encoding = "latin1"}));
        QCOMPARE(wordsOf(pasted.document.pack, &About::title), "Café");
        QCOMPARE(wordsOf(must(readSource(pasted.bytes, "copy", pasted.options)).document.pack, &About::title),
                 "Café");
    }

    void games()
    {
        const Pack inlined = packOfCase("solution-inline-colons.txt");
        QVERIFY(gameOf(inlined, 0).wins() && gameOf(inlined, 1).wins());
        QCOMPARE(gameOf(packOfCase("solution-counts-after.txt"), 0).record.moveText(), "uRR");
        QCOMPARE(gameOf(packOfCase("jump-after-pull.sok"), 0).record.moveText(), "[rr]L[ul]d");
        const Pack pack = packOfCase("room.xsb");
        const QByteArray post = readFile(sourcePath("tests/cases/paste-solution.txt"));
        QVERIFY(
            importGame(must(checkLevel(pack, 0)), findMoves(viewOf(post), *pack.mode).at(0)).replayed.wins());
    }

    void refusalsNameTheCause()
    {
        VERIFY_HAS(errorText(readCase("web-api.json").error()), "the JSON of another program");
        VERIFY_HAS(errorText(checkLevel(packOfCase("grid-two-digit.txt"), 0).error()),
                   "row 1, column 1: \"10\"");
        QCOMPARE(readCase("paste-solution.txt").error().code, ErrorCode::MovesWithoutLevel);
    }

    void exports()
    {
        QCOMPARE(asSok("named-solution.tercet"),
                 "#####\n#@$.#\n#####\nTitle: One\n\nSolution 1/1 (The solver's)\nR\nSolution name: The "
                 "solver's\n\nSnapshot\n*R\n");
        QCOMPARE(boardsOf(packOf(asSok("nul.tercet").toStdString())), QStringList{small});
        const Pack again = packOf(asSok("zh-title.tercet").toStdString());
        QCOMPARE(again.size(), 1);
        QCOMPARE(again.about.title, "我的关卡");
    }

    /// A profile holds such files as they were, and its games belong to the boards that were found in them
    /// then.
    void theFirstReaderFindsWhatItAlwaysHas()
    {
        const ReadOptions first{.readerVersion = 1};
        const Pack digits = packOfCase("digit-sokoban.map", first);
        QCOMPARE(digits.mode->name(), "collapse");
        QCOMPARE(must(checkLevel(digits, 0))->id().text, "1-8e62c45727f966f3f7bf632851164f57");
        QCOMPARE(boardsOf(packOfCase("bbcode.txt", first)), QStringList{"#@$.#"});
        QCOMPARE(boardsOf(packOfCase("outside-filler.txt", first)),
                 QStringList{"##   ##|#@ $ .#|#     #|##   ##"});
        QCOMPARE(boardsOf(packOfCase("rle-empty-row.sok", first)), QStringList{small});
        QCOMPARE(boardsOf(packOfCase("grid-two-digit.txt", first)), QStringList{"1011|1022"});
    }
};

TERCET_TEST(CasesTest)

} // namespace casestest

#include "casestest.moc"

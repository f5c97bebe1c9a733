#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "app/files/source.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>

#include <iconv.h>

namespace filestest {

using namespace tercet;
using namespace tercet::test;

namespace {

QByteArray encoded(const QString& text, const char* encoding)
{
    // Qt knows these encodings only where it has ICU.
    iconv_t converter = iconv_open(encoding, "UTF-8");
    QByteArray utf8 = text.toUtf8();
    QByteArray bytes(4 * (text.size() + 1), 0);
    char* in = utf8.data();
    char* out = bytes.data();
    std::size_t inLeft = utf8.size();
    std::size_t outLeft = bytes.size();
    if (iconv(converter, &in, &inLeft, &out, &outLeft) == SIZE_MAX)
        throw std::runtime_error(std::string("the text cannot be written in ") + encoding);
    iconv_close(converter);
    return bytes.chopped(static_cast<qsizetype>(outLeft));
}

QString titleIn(const QByteArray& bytes, const QByteArray& encoding = {})
{
    return toQt(must(readSource(bytes, "file", {encoding})).document.pack.levels.at(0).about.title);
}

constexpr const char* board = "\n#####\n#@$.#\n#####\n";

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void encodingsAreFoundOut_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QByteArray>("encoding");
        const auto row = [](const char* encoding, const QString& title) {
            QTest::addRow("%s %d", encoding, static_cast<int>(title.size())) << title << QByteArray(encoding);
        };
        row("UTF-8", "推箱子 François");
        row("UTF-8", "Café");
        row("GB18030", "推箱子第一关");
        row("GB18030", QString("这是一个很有意思的小关卡，请大家慢慢研究。").repeated(8));
        row("Big5", QString("這是一個很有意思的小關卡，請大家慢慢研究。").repeated(8));
        row("Shift_JIS", "はじめての倉庫番");
        row("Shift_JIS", QString("これはとても面白い問題です。ゆっくり考えてください。").repeated(8));
        row("ISO-8859-1", "François");
        row("ISO-8859-1", "Größe à côté");
        row("ISO-8859-1", "Café");
        row("ISO-8859-1", QString("Une étagère très étroite, à côté de l'entrée.").repeated(40));
    }

    void encodingsAreFoundOut()
    {
        QFETCH(const QString, title);
        QFETCH(const QByteArray, encoding);
        QCOMPARE(titleIn(encoded(title + board, encoding.constData())), title);
        if (encoding.startsWith("UTF"))
            QCOMPARE(titleIn(encoded(QChar(QChar::ByteOrderMark) + title + board, encoding.constData())),
                     title);
    }

    void utf16IsKnownByItsMarkOrElseMustBeNamed()
    {
        for (const char* const encoding : {"UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
            const QByteArray marked =
                encoded(QChar(QChar::ByteOrderMark) + QString("推箱子") + board, encoding);
            QCOMPARE(titleIn(marked), "推箱子");
            QVERIFY(must(readSource(marked, "file", {})).document.warnings.empty());

            QCOMPARE(titleIn(encoded(QString("推箱子") + board, encoding), encoding), "推箱子");
            const QString refusal = errorText(readSource(encoded(board, encoding), "file", {}).error());
            VERIFY_HAS(refusal, "not a text file in UTF-8");
            VERIFY_HAS(refusal, "--encoding");
        }
    }

    void aTitleThatCannotBeDecodedCostsNeitherTheBoardsNorTheBytes()
    {
        // uchardet has no answer for so little Big5.
        const QByteArray bytes = encoded(QString("倉庫番第一關") + board, "Big5");
        const Source source = must(readSource(bytes, "file", {}));
        QVERIFY(checkLevel(source.document.pack, 0));
        QCOMPARE(source.bytes, bytes);
        VERIFY_HAS(errorText(source.document.warnings.at(0)), "not valid UTF-8");
        VERIFY_HAS(errorText(source.document.warnings.at(0)), "--encoding");
        QCOMPARE(titleIn(bytes, "Big5"), "倉庫番第一關");
    }

    void noWrongEncodingTakesABoardWithIt()
    {
        // Each byte stands alone before a board and at the end of the file, where it may begin a longer
        // character.
        for (const char* const encoding : {"UTF-8", "GB18030", "Big5", "Shift_JIS", "EUC-JP", "EUC-KR",
                                           "windows-1252", "windows-1258", ""}) {
            for (int byte = 0x80; byte <= 0xFF; ++byte) {
                const QByteArray title = QByteArray("Level ") + static_cast<char>(byte);
                const Pack pack = must(readSource(title + board + title, "file", {encoding})).document.pack;
                QCOMPARE(must(checkLevel(pack, 0))->id(), levelOf(board)->id());
            }
        }
        const QByteArray loneSurrogate = QByteArray("\x00\xD8", 2) + encoded(board, "UTF-16LE");
        QVERIFY(checkLevel(must(readSource(loneSurrogate, "file", {"UTF-16LE"})).document.pack, 0));
    }

    void anXmlDeclarationIsBelievedUnlessTheTextIsDecodedAlready()
    {
        const QString slc = "<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><LevelCollection>"
                            "<Level Id='Señor Muñoz'><L>#@$.#</L></Level></LevelCollection></SokobanLevels>";
        QCOMPARE(titleIn(slc.toLatin1()), "Señor Muñoz");
        QCOMPARE(titleIn(slc.toUtf8()), "Señor Muñoz");
    }

    void shiftJisKeepsItsAsciiSignsAndTheEndOfFileMark()
    {
        QCOMPARE(titleIn(encoded("はじめての倉庫", "Shift_JIS") + " a~b\\c" + board + '\x1A'),
                 "はじめての倉庫 a~b\\c");
    }

    void theEncodingNamesOfTheFirstReleaseStillWork()
    {
        const auto check = [](const QString& title, const char* encoding, const QByteArrayList& names) {
            for (const QByteArray& name : names)
                QCOMPARE(titleIn(encoded(title + board, encoding), name), title);
        };
        check("推箱子", "UTF-8", {"UTF-8", "utf8", "utf_8"});
        check("推箱子𠀀", "GB18030", {"GB18030", "gbk", "GB_2312"});
        QCOMPARE(
            titleIn(encoded(QChar(QChar::ByteOrderMark) + QString("推箱子") + board, "UTF-32LE"), "UCS-4"),
            "推箱子");
        check("倉庫番", "Big5", {"Big5", "big-5", "windows-950"});
        check("倉庫番", "Shift_JIS", {"Shift_JIS", "shiftjis", "sjis", "x-sjis", "cp932"});
        check("창고", "EUC-KR", {"EUC-KR", "ks_c_5601-1987"});
        check("Příliš", "windows-1250", {"windows-1250", "cp1250"});
        check("Привет", "windows-1251", {"windows-1251", "Windows1251"});
        check("“Café”", "windows-1252", {"windows-1252", "latin1", "ISO-8859-1", "iso8859_1"});
    }

    void aGuessIsSaidAndCanBeOverridden()
    {
        const QByteArray bytes = encoded(QString("Привет") + board, "windows-1251");
        QCOMPARE(must(readSource(bytes, "file", {})).document.warnings.at(0).code,
                 ErrorCode::GuessedEncoding);
        QCOMPARE(titleIn(bytes, "windows-1251"), "Привет");
        QCOMPARE(must(readSource(bytes, "file", {"UTF-8"})).document.warnings.at(0).code,
                 ErrorCode::BadEncoding);
        QCOMPARE(errorText(readSource(bytes, "file", {"no-such-code"}).error()),
                 "file: unknown encoding \"no-such-code\"");
    }

    void aFolderOfSeveralRulesVersionsHasTheLatest()
    {
        const QTemporaryDir folder;
        for (const int version : {1, 2})
            writeFile(
                folder.filePath(QString("%1.tercet").arg(version)),
                QString(
                    "{\"tercet\": 1, \"mode\": \"match3\", \"rulesVersion\": %1, \"levels\": [{\"tiles\": "
                    "[\"????\", \"????\", \"????\"], \"colors\": 4, \"moves\": 9, \"goals\": [{\"score\": "
                    "100}]}]}")
                    .arg(version)
                    .toUtf8());
        const Document document = must(readSource(folder.path())).document;
        QVERIFY(document.warnings.empty());
        QCOMPARE(document.pack.rulesVersion, 2);
        QVERIFY(checkLevel(document.pack, 0) && checkLevel(document.pack, 1));
    }

    void aFolderNeverPlaysAnOldBlitzByLaterRules()
    {
        for (const bool isOldFirst : {true, false}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath(isOldFirst ? "1.way" : "3.way"),
                      readFile(sourcePath("tests/golden/blitz/match3-blitz.way")));
            writeFile(folder.filePath("2.way"),
                      readFile(sourcePath("tests/golden/match3-rules-3/paint.way")));
            const Document document = must(readSource(folder.path())).document;
            QCOMPARE(document.warnings.at(0).code, ErrorCode::OtherRules);
            QCOMPARE(document.pack.size(), 1);
            QCOMPARE(document.pack.rulesVersion, isOldFirst ? 1 : 3);
        }
    }

    void aFolderIsOnePackInCountingOrder()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("关卡10.xsb"), "#@$ .#");
        writeFile(folder.filePath("关卡2.xsb"), board);
        writeFile(folder.filePath("readme.txt"), "Have fun!");
        const Source source = must(readSource(folder.path()));
        QCOMPARE(source.document.pack.size(), 2);
        QCOMPARE(source.document.pack.levels[0].about.title, "关卡2");
        QCOMPARE(source.document.warnings.size(), 1U);
        VERIFY_HAS(errorText(source.document.warnings[0]), "readme.txt: no level found");
    }

    void missingAndHugeFilesAreRefusedByName()
    {
        const QTemporaryDir folder;
        VERIFY_HAS(errorText(readSource(folder.filePath("absent.sok")).error()),
                   "absent.sok: cannot be read");
        QFile huge(folder.filePath("huge.sok"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((qint64{64} << 20) + 1));
        VERIFY_HAS(errorText(readSource(huge.fileName()).error()),
                   "huge.sok: larger than the limit of 64 MB");
    }

    void titlesMakeHarmlessFileNames()
    {
        QCOMPARE(fileNameFor("../../x: <b>\n推箱子?"), "x-b-推箱子");
        QCOMPARE(fileNameFor("..."), "tercet");
        QCOMPARE(fileNameFor("The end."), "The-end");
        QCOMPARE(fileNameFor("con."), "con_");
        QCOMPARE(fileNameFor("COM\u00b2"), "COM\u00b2_");
        QCOMPARE(fileNameFor("Con man"), "Con-man");
    }

    void namesThatWindowsForbidsAreChanged()
    {
        for (const char* const name : {"console.sok", "COM10.way", ".hidden", "my nul.txt", "关卡 1.sok"})
            QCOMPARE(windowsNameFor(name), name);
        QCOMPARE(windowsNameFor("NUL"), "NUL_");
        QCOMPARE(windowsNameFor("Aux .tar.gz"), "Aux_ .tar.gz");
        QCOMPARE(windowsNameFor("lpt1.sok"), "lpt1_.sok");
        QCOMPARE(windowsNameFor("a:b?\t.way"), "a_b__.way");
        QCOMPARE(windowsNameFor("levels.."), "levels._");
        QCOMPARE(windowsNameFor("levels "), "levels_");
    }

    void wildcardsStandForTheFilesThatMatch()
    {
        const QTemporaryDir folder;
        for (const char* const name : {"b.way", "a.way", "[a].way", "a.sok"})
            writeFile(folder.filePath(name), "");
        QCOMPARE(expandWildcards(folder.filePath("?.way")),
                 QStringList({folder.filePath("a.way"), folder.filePath("b.way")}));
        QCOMPARE(expandWildcards(folder.filePath("*.way")).size(), 3);
        for (const char* const name : {"[a].way", "*.slc"})
            QCOMPARE(expandWildcards(folder.filePath(name)), {folder.filePath(name)});
    }

    void aNameThatWindowsForbidsIsRefusedThere()
    {
        const QTemporaryDir folder;
        for (const char* const name : {"CON.sok", "nul", "levels.", "a:b.sok"}) {
            const Result<void> written = writeBytes(folder.path() + '/' + name, "#");
            if (thisSystem == System::Windows)
                VERIFY_HAS(errorText(written.error()), QString(name) + ": Windows does not allow this name");
            else
                QVERIFY(written);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), thisSystem == System::Windows ? 0 : 4);
    }

    void everyEncodingThatCanBeGuessedCanBeDecoded()
    {
        // The answers of uchardet that are not in a family such as ISO-8859.
        for (const char* const name :
             {"BIG5", "EUC-JP", "EUC-TW", "GB18030", "IBM852", "IBM855", "IBM865", "IBM866", "KOI8-R",
              "MAC-CENTRALEUROPE", "MAC-CYRILLIC", "SHIFT_JIS", "TIS-620", "UHC", "VISCII", "ISO-8859-11",
              "ISO-8859-16", "WINDOWS-1258"})
            QCOMPARE(titleIn(QByteArray("One") + board, name), "One");
    }
};

TERCET_TEST(FilesTest)

} // namespace filestest

#include "filestest.moc"

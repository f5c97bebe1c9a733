#include "app/files/qttext.h"
#include "app/files/source.h"
#include "tests/support/samples.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace filestest {

using namespace tercet;
using namespace tercet::test;

namespace {

QByteArray encoded(const QString& text, const char* encoding)
{
    return QStringEncoder(encoding).encode(text);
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
        row("UTF-16LE", "推箱子");
        row("UTF-16BE", "推箱子");
        row("GB18030", "推箱子第一关");
        row("GB18030", QString("这是一个很有意思的小关卡，请大家慢慢研究。").repeated(8));
        row("Big5", "倉庫番第一關");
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
    }
};

TERCET_TEST(FilesTest)

} // namespace filestest

#include "filestest.moc"

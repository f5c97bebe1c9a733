#include "app/files/collection.h"

#include "app/files/qttext.h"
#include "app/files/source.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <clocale>

namespace collectiontest {

using namespace tercet;
using namespace tercet::test;

namespace {

const QByteArray board = "#####\n#@$.#\n#####\n";

QString archivePath(const QString& name)
{
    return sourcePath("tests/cases/archives/" + name);
}

/// The path of each member, with "!" behind one that has an error.
QStringList membersOf(const QString& path)
{
    QStringList paths;
    int count = 0;
    must(forEachMember(path, [&](const Member& member) {
        paths.append(member.index == paths.size() ? member.path + (member.bytes ? "" : "!") : "misnumbered");
        count = member.count;
        return true;
    }));
    return count == paths.size() ? paths : QStringList{"miscounted"};
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIsWalkedAtAnyDepthInCountingOrder()
    {
        const QTemporaryDir folder;
        for (const char* const inner : {"set 10", "set 2/deep", ".git", "__MACOSX"}) {
            QVERIFY(QDir(folder.path()).mkpath(inner));
            writeFile(folder.filePath(inner) + "/1.xsb", board);
        }
        writeFile(folder.filePath("set 3.dat"), readFile(archivePath("within.tar.gz")));
        writeFile(folder.filePath("set 4.gz"), readFile(archivePath("too-large.gz")));
#ifndef _WIN32
        QVERIFY(QFile::link(folder.path(), folder.filePath("set 2/loop")));
#endif
        QCOMPARE(membersOf(folder.path()),
                 QStringList({"set 2/deep/1.xsb", "set 3.dat/set/a.xsb", "set 3.dat/set/b.zip/1.xsb",
                              "set 4.gz!", "set 10/1.xsb"}));
        const Document document = must(readSource(folder.path())).document;
        QCOMPARE(document.pack.size(), 4);
        VERIFY_HAS(errorText(document.warnings.at(0)),
                   "set 4.gz: larger than the limit of 64 MB once it is unpacked");

        int visits = 0;
        must(forEachMember(folder.path(), [&](const Member&) { return ++visits < 2; }));
        QCOMPARE(visits, 2);
    }

    void namesAreDecodedAndNeverLeadOutside()
    {
        const std::string locale = std::setlocale(LC_CTYPE, nullptr);
        std::setlocale(LC_CTYPE, "C");
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, locale.c_str()); });
        QStringList names = membersOf(archivePath("names.zip"));
        QVERIFY(names.removeOne("up.xsb"));
        QCOMPARE(names, QStringList({"关卡/第2关.xsb", "关卡/第10关.xsb"}));
#ifndef _WIN32
        // Windows takes such names to be in its own code page.
        names = membersOf(archivePath("gbk-names.zip"));
        QVERIFY(names.contains("推箱子经典关卡第一.xsb") && names.contains("推箱子经典关卡第二.xsb"));
#endif
    }

    void oneBadFileLeavesTheRest()
    {
        for (const auto& [name, cause] : {std::pair{"one-locked.zip", "AAA.xsb: is locked with a password"},
                                          {"one-damaged.zip", "AAA.xsb: the archive is damaged"}}) {
            const Document document = must(readSource(archivePath(name))).document;
            QCOMPARE(document.pack.size(), 1);
            VERIFY_HAS(errorText(document.warnings.at(0)), cause);
        }
    }

    void aCutArchiveIsNeverTakenForAWholeOne()
    {
        const QTemporaryDir folder;
        const QByteArray whole = readFile(sourcePath("tests/cases/pack.xsb.gz"));
        constexpr int trailerBytes = 8;
        for (int length = 3; length < whole.size() - trailerBytes; ++length) {
            writeFile(folder.filePath("cut.gz"), whole.left(length));
            const Result<Source> source = readSource(folder.filePath("cut.gz"));
            QVERIFY2(!source && source.error().code == ErrorCode::BadArchive,
                     qPrintable(QString::number(length)));
        }
    }

    void limitsHoldOnceUnpacked()
    {
        for (const char* const name : {"too-large.gz", "too-large-together.zip"})
            QCOMPARE(readSource(archivePath(name)).error().code, ErrorCode::UnpackedTooLarge);
        VERIFY_HAS(errorText(readSource(archivePath("too-deep.gz")).error()),
                   "too-deep.gz: nested deeper than the limit of 4");
    }

    void anArchivesBytesReadBackTheSame()
    {
        for (const QString& path : {sourcePath("tests/cases/pack.xsb.gz"), archivePath("names.zip")}) {
            QVERIFY(isCollection(path));
            const Source source = must(readSource(path));
            QCOMPARE(source.path, path);
            QCOMPARE(must(readSource(source.bytes, "copy", {})).document.pack.size(),
                     source.document.pack.size());
        }
        QVERIFY(!isCollection(sourcePath("tests/cases/room.xsb")));
    }

    void refusalsSayWhatToDo()
    {
        VERIFY_HAS(errorText(readSource(QByteArray("Rar!\x1A\x07\0", 7), "set.rar", {}).error()),
                   "RAR archive; unpack it first");
        const QTemporaryDir folder;
        writeFile(folder.filePath("0 read me.txt"), "Have fun!");
        writeFile(folder.filePath("1.map"), "11111\n12341\n11111\n");
        VERIFY_HAS(errorText(readSource(folder.path()).error()), "1.map: this looks like Sokoban");
        writeFile(folder.filePath("2.xsb"), board);
        QCOMPARE(must(readSource(folder.path(), {.legend = "1#2@3$4."})).document.pack.size(), 2);
    }

    void thePublicCollectionsReadAsOneFolder()
    {
        NEED_DATA();
        int levels = 0;
        must(forEachMember(dataPath("sokoban"), [&](const Member& member) {
            if (member.path.contains('/'))
                levels += must(readSource(member.file)).document.pack.size();
            return true;
        }));
        QVERIFY(levels > 2000);
        QCOMPARE(must(readSource(dataPath("sokoban"))).document.pack.size(), levels);
    }
};

TERCET_TEST(CollectionTest)

} // namespace collectiontest

#include "collectiontest.moc"

#include "app/files/platform.h"
#include "tests/support/samples.h"

#include <QProcess>
#include <QTemporaryDir>

namespace limitstest {

using namespace tercet::test;

namespace {

struct Run {
    int exitCode = 0;
    QString printed;
    QString said;
    /// The peak of its resident memory.
    int megabytes = 0;
};

/// A child starts with the peak of its parent, so GNU time, which is small, is the parent.
Run measured(const QStringList& arguments)
{
    const QTemporaryDir folder;
    QProcess process;
    process.start(
        "sh",
        QStringList{
            "-c",
            "ulimit -v 1048576 && exec /usr/bin/time -q -f %M -o \"$0\" \"$TERCET_BIN/tercet-cli\" \"$@\"",
            folder.filePath("peak")} +
            arguments);
    if (!process.waitForFinished(120'000))
        throw std::runtime_error("tercet-cli did not end");
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError().left(300),
            std::stoi(readFile(folder.filePath("peak")).toStdString()) / 1024};
}

} // namespace

/// The real command line with 1 GB of address space.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (tercet::thisSystem != tercet::System::Linux)
            QSKIP("memory is limited and measured with Linux's tools");
    }

    void eachLimitIsNamedBeforeTheMemoryIsTaken_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("repeated");
        QTest::addColumn<int>("times");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& before, const QByteArray& repeated, int times,
                            const QByteArray& after, const QString& message) {
            QTest::newRow(name) << before << repeated << times << after << message;
        };
        const QByteArray pack = "{\"tercet\": 1, \"mode\": \"match3\", \"levels\": [";
        add("file", "", "#", (64 << 20) + 1, "", "limit of 64 MB");
        add("sokoban levels", "", "#@$.#\n\n", 9'000'000, "", "limit of 100000 levels");
        add("grids", "", "00\n\n", 15'000'000, "", "limit of 100000 levels");
        add("pack levels", pack, "{},", 20'000'000, "{}]}", "limit of 100000 levels");
        add("xml levels", "<SokobanLevels><LevelCollection>", "<Level/>", 7'000'000,
            "</LevelCollection></SokobanLevels>", "limit of 100000 levels");
        add("wide sokoban", "#@$.", " ", 60'000'000, "#", "limit of 256 x 256");
        add("tall sokoban", "#@$.#\n", "#\n", 30'000'000, "", "limit of 256 x 256");
        add("counted sokoban", "#@$.", "999999999#", 1, "", "limit of 256 x 256");
        add("tall grid", "", "00\n", 20'000'000, "", "limit of 64 x 64");
        add("tall match-3", pack + "{\"tiles\": [", "\"?\",", 15'000'000, "\"?\"]}]}",
            "limit of 1000000 items");
        add("moves",
            "Tercet replay: 1\nMode: sokoban\nRules version: 1\nVariant: plain\nSeed: "
            "1\n\n#@-$.#\n\nSolution\n",
            "999999999(rl)", 1, "", "limit of 2000000 moves");
        add("groups",
            "Tercet replay: 1\nMode: sokoban\nRules version: 1\nVariant: plain\nSeed: "
            "1\n\n#@-$.#\n\nSolution\n",
            "(", 60'000'000, "r", "limit of 64");
        add("json", pack, "[", 60'000'000, "", "limit of 64");
        add("xml", "<SokobanLevels>", "<a>", 20'000'000, "", "limit of 64");
        add("empty lines", "", "\n", 60'000'000, "", "no level found");
        const QByteArray room = "######\n#@ $.#\n######\n";
        const QByteArray way = "Tercet replay: 1\nMode: sokoban\nRules version: 1\n";
        add("many tall boards", "", QByteArray("#\n").repeated(999'999) + '\n', 20, "", "limit of 340 MB");
        add("many tall grids", "", QByteArray("0\n").repeated(999'999) + '\n', 20, "", "limit of 340 MB");
        add("lines of notes", room, "x\n", 20'000'000, "", "limit of 340 MB");
        add("games", room, "r\n\n", 2'000'000, "", "limit of 340 MB");
        add("lists of lists", pack, '[' + QByteArray("[],").repeated(9999) + "[]],", 2000, "[]]}",
            "limit of 340 MB");
        add("one long list of lists", pack + '[', "[],", 999'999, "[]]]}", "limit of 48 MB");
        add("unclosed string", pack + '"', "x", 60'000'000, "", "limit of 48 MB");
        add("blanks before an error", pack, "\n", 60'000'000, "x", "line 60000001: not valid JSON");
        add("xml elements", "<SokobanLevels>", "<a/>", 15'000'000, "</SokobanLevels>", "limit of 340 MB");
        add("xml attributes", "<SokobanLevels ", "a='' ", 12'000'000, "/>", "limit of 340 MB");
        add("way key", way + "Title: ", "x", 60'000'000, "\nSolution\n", "limit of 48 MB");
        add("growth in decoding", room, "\x80\x80\x80\x80\x80\x80\x80\x80\x80 caf\xe9", 4'000'000, "",
            "limit of 96 MB");
        add("counted titles", "", room + "\n999999l\n\n", 1000, room, "limit of 1500 million steps");
    }

    void eachLimitIsNamedBeforeTheMemoryIsTaken()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, repeated);
        QFETCH(const int, times);
        QFETCH(const QByteArray, after);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        writeFile(folder.filePath("input"), before + repeated.repeated(times) + after);
        const Run run = measured({"play", folder.filePath("input")});
        VERIFY_HAS(run.said, message);
        QCOMPARE(run.exitCode, 2);
        QCOMPARE_LE(run.megabytes, 400);
    }

    void theLargestPackIsConvertedWithinItsMemory()
    {
        const QByteArray wall = QByteArray(24, '#') + '\n';
        const QByteArray level = wall + "#@$." + QByteArray(19, ' ') + "#\n" + wall.repeated(22) + '\n';
        const QTemporaryDir folder;
        writeFile(folder.filePath("input"), level.repeated(100'000));
        const Run run = measured({"convert", folder.filePath("input"), folder.filePath("output.sok")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.printed.count('\n'), 100'000);
        QCOMPARE_LE(run.megabytes, 400);
    }

    void aFileThatCouldNotBeReadAgainIsNotWritten()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("input"), QByteArray("256#|#@$.251-#|253(#254-#|)256#\n\n").repeated(2000));
        for (const char* const name : {"output.sok", "output.slc", "output.tercet"}) {
            const Run run = measured({"convert", folder.filePath("input"), folder.filePath(name)});
            VERIFY_HAS(run.said, "would be larger than the limit of 64 MB");
            QCOMPARE(run.exitCode, 2);
            QVERIFY(!QFile::exists(folder.filePath(name)));
        }
    }

    void theLimitOfEffortIsNamedAndCanBeRaised()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("input");
        const QByteArray room = "######\n#@ $.#\n######\n";
        writeFile(path, room + QByteArray("\nSolution\n999990(rl)rR\n").repeated(200));
        VERIFY_HAS(measured({"list", path}).printed, "(200 solutions)");
        for (const char* const command : {"list", "verify"}) {
            const Run run = measured({command, path, "--effort", "30"});
            VERIFY_HAS(run.said, "limit of 30 million steps");
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(measured({command, path, "--effort", "300"}).exitCode, 0);
        }
        VERIFY_HAS(measured({"play", path, "--moves", "999990(rl)rR", "--effort", "30"}).said,
                   "limit of 30 million steps");
    }

    void aSearchKeepsToItsMemory_data()
    {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<QStringList>("command");
        const QByteArray row = '"' + QByteArray(32, '?') + '"';
        QTest::newRow("match-3") << QByteArray::fromStdString(
                                        jsonPack("match3", ("\"tiles\": [" + (row + ',').repeated(31) + row +
                                                            "], \"colors\": 3, \"moves\": 50, \"cascade\": "
                                                            "1000, \"goals\": [{\"score\": 5000000000}]")
                                                               .toStdString()))
                                 << QStringList{"solve"};
        QTest::newRow("sokoban") << QByteArray("256#|#@253-#|#-30($-)193-#|251(#254-#|)#-30(.-)193-#|256#\n")
                                 << QStringList{"solve"};
        QTest::newRow("optimiser")
            << QByteArray("256#|#@$.251-#|#254-#|#-*252-#|#254-#|124(#-126(*-)-#|#254-#|)2(#254-#|)256#\n")
            << QStringList{"optimize", "--for", "moves", "--moves", "ddRurrdLulluR"};
    }

    void aSearchKeepsToItsMemory()
    {
        QFETCH(const QByteArray, level);
        QFETCH(const QStringList, command);
        const QTemporaryDir folder;
        writeFile(folder.filePath("input"), level);
        const Run run = measured(command + QStringList{folder.filePath("input"), "--time", "2", "--memory",
                                                       "32", "--threads", "64"});
        VERIFY_HAS(run.printed, "level 1: ");
        QCOMPARE_LE(run.megabytes, 32 + 30);
    }
};

TERCET_TEST(LimitsTest)

} // namespace limitstest

#include "limitstest.moc"

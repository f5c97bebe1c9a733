#include "tests/support/samples.h"

#include <QProcess>
#include <QTemporaryDir>

namespace limitstest {

using namespace tercet::test;

/// The real command line with 1 GB of address space.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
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
        QProcess process;
        process.start("sh", {"-c", "ulimit -v 1048576 && exec \"$TERCET_BIN/tercet-cli\" play \"$0\"",
                             folder.filePath("input")});
        QVERIFY(process.waitForFinished(120'000));
        const QString said = process.readAllStandardError().left(300);
        VERIFY_HAS(said, message);
        QCOMPARE(process.exitCode(), 2);
    }
};

TERCET_TEST(LimitsTest)

} // namespace limitstest

#include "limitstest.moc"

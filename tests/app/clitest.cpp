#include "app/storage/profile.h"
#include "core/catalog/modes.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace clitest {

using namespace tercet;
using namespace tercet::test;

class CliTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int exit = 0;
        QList<QJsonObject> lines;
        QString out;
        QString err;
    };

    [[nodiscard]] Outcome run(const QStringList& arguments, const char* program = "tercet-cli") const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(qEnvironmentVariable("TERCET_BIN") + '/' + program, arguments);
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        Outcome outcome{ended ? process.exitCode() : -1,
                        {},
                        process.readAllStandardOutput(),
                        process.readAllStandardError()};
        for (const QString& line : outcome.out.split('\n', Qt::SkipEmptyParts))
            outcome.lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
        return outcome;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("关卡.sok"),
                  "One\x1b[2J\n\n######\n#@ "
                  "$.#\n######\n\nSolution\nrR\n\nSnapshot\nr\n\nTwo\n\n#####\n#@@.#\n#####\n");
        writeFile(m_folder.filePath("grid.txt"), "001\n211\n");
    }

    void listNamesUnplayableLevelsAndStillSucceeds()
    {
        const Outcome listed = run({"list", "关卡.sok", "--json"});
        QCOMPARE(listed.exit, 0);
        QCOMPARE(listed.lines.size(), 2);
        const QJsonObject first = listed.lines[0];
        QCOMPARE(first["level"], 1);
        QCOMPARE(first["mode"], "sokoban");
        QCOMPARE(first["title"], "One\x1b[2J");
        QCOMPARE(first["width"], 6);
        QCOMPARE(first["height"], 3);
        QCOMPARE(first["board"], QJsonArray({"######", "#@ $.#", "######"}));
        QCOMPARE(first["solutions"], 1);
        QVERIFY(first["playable"].toBool() && first["problem"].isNull());
        QCOMPARE(listed.lines[1]["playable"], false);
        VERIFY_HAS(listed.lines[1]["problem"].toString(), "2 keepers");
        VERIFY_HAS(run({"list", "关卡.sok"}).out, "One\\x1b[2J");
    }

    void reviewNamesTheLosingPushAndABetterOne()
    {
        writeFile(m_folder.filePath("hall.txt"), "#######\n#@ $. #\n#######\n");
        const Outcome reviewed = run({"review", "hall.txt", "--moves", "rRR", "--json"});
        QCOMPARE(reviewed.exit, 1);

        writeFile(m_folder.filePath("room.txt"), "#######\n#     #\n# $ . #\n#@    #\n#######\n");
        const Outcome lost = run({"review", "room.txt", "--moves", "uRdrU", "--json"});
        QCOMPARE(lost.exit, 0);
        QCOMPARE(lost.lines.size(), 2);
        QCOMPARE(lost.lines[0]["verdict"], "best");
        const QJsonObject blunder = lost.lines[1];
        QCOMPARE(blunder["move"], 5);
        QCOMPARE(blunder["played"], "drU");
        QCOMPARE(blunder["best"], "R");
        QCOMPARE(blunder["verdict"], "blunder");
        QCOMPARE(blunder["winnable"], false);
        QCOMPARE(blunder["proved"], true);
        VERIFY_HAS(blunder["why"].toString(), "can only slide sideways");
    }

    void everyCommandThatReadsAFileTakesALegend()
    {
        writeFile(m_folder.filePath("digits.map"), "11111\n12341\n11111\nSolution: R\n");
        for (const QStringList& call : {QStringList{"list"},
                                        {"play"},
                                        {"verify"},
                                        {"solve"},
                                        {"rate"},
                                        {"optimize", "--for", "moves"}}) {
            const Outcome refused = run(call + QStringList{"digits.map"});
            QCOMPARE(refused.exit, 2);
            VERIFY_HAS(refused.err, "--legend");
            QCOMPARE(run(call + QStringList{"digits.map", "--legend", "1#2@3$4."}).exit, 0);
        }
        QCOMPARE(run({"convert", "digits.map", "digits.sok", "--legend", "1#2@3$4."}).exit, 0);
        writeFile(m_folder.filePath("post.txt"), "[quote]答案 (1/1):\nR[/quote]");
        QCOMPARE(run({"play", "digits.sok", "--moves-file", "post.txt", "--json"}).lines.at(0)["status"],
                 "won");
    }

    void generatedLevelsVerifyAndTheirReplaysMakeResults()
    {
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            const Outcome made = run({"generate", mode, "--count", "2", "--seed", "4", "--difficulty", "easy",
                                      "--out", "new.tercet", "--json"});
            QCOMPARE(made.exit, 0);
            QCOMPARE(made.lines.size(), 2);
            QCOMPARE(made.lines[1]["solutions"], 1);
            QCOMPARE(run({"verify", "new.tercet"}).exit, 0);
        }
        QCOMPARE(run({"generate", "collapse", "--out", "new.sok"}).exit, 2);
        QCOMPARE(run({"solve", "new.tercet", "--time", "0.3", "--out", "handed"}).exit, 0);
        const Outcome results = run({"results", "handed", "--csv", "results.csv", "--json"});
        QCOMPARE(results.lines.size(), 2);
        QCOMPARE(results.lines[0]["status"], "won");
        QCOMPARE(readFile(m_folder.filePath("results.csv")).count('\n'), 3);
    }

    void generateKeepsToItsFirstVersionUnlessAsked()
    {
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            const auto notes = [&](const QStringList& more) {
                return run(QStringList{"generate", mode, "--difficulty", "easy", "--out", "new.tercet",
                                       "--json"} +
                           more)
                    .lines.at(0)["notes"]
                    .toString();
            };
            VERIFY_HAS(notes({}), "version 1,");
            VERIFY_HAS(notes({"--generator", "2"}),
                       QString("version %1,").arg(solversFor(*must(modeNamed(mode))).generator->version()));
        }
        QCOMPARE(run({"generate", "sokoban", "--generator", "3", "--out", "new.tercet"}).exit, 2);
    }

    void aProfileIsImportedAndExported()
    {
        const Outcome imported = run({"import-profile", sourcePath("tests/golden/version-1.tercet-profile"),
                                      "--profile", "here", "--json"});
        QCOMPARE(imported.lines.at(0)["games"], 5);
        QCOMPARE(run({"export-profile", "again.tercet-profile", "--profile", "here", "--json"})
                     .lines.at(0)["games"],
                 5);
        QCOMPARE(run({"scores", "--profile", "here", "--json"}).lines.size(), 4);
    }

    void playSavesAWayThatVerifies()
    {
        const Outcome game = run({"play", "关卡.sok", "--moves", "2r", "--save", "won.way", "--json"});
        QCOMPARE(game.exit, 0);
        QCOMPARE(game.lines.at(0)["status"], "won");
        QCOMPARE(game.lines[0]["pushes"], 1);
        QCOMPARE(game.lines[0]["deadlock"], false);
        QCOMPARE(run({"play", "关卡.sok", "--moves", "", "--save", "open.way"}).exit, 0);
        QCOMPARE(run({"verify", "won.way", "--json"}).lines.at(0)["board"], game.lines[0]["board"]);
        QCOMPARE(run({"verify", "won.way", "关卡.sok"}).exit, 0);
        QCOMPARE(run({"verify", "关卡.sok", "--json"}).lines.size(), 1);
        QCOMPARE(run({"verify", "won.way", "open.way"}).exit, 1);
        QCOMPARE(run({"verify", "grid.txt"}).exit, 1);
        QCOMPARE(run({"verify", "won.way", "absent.way"}).exit, 2);
    }

    void anIllegalMovePrintsTheStateBeforeIt()
    {
        writeFile(m_folder.filePath("moves.txt"), "r\r\nu\r\n");
        const Outcome game = run({"play", "关卡.sok", "--moves-file", "moves.txt", "--json"});
        QCOMPARE(game.exit, 1);
        QCOMPARE(game.lines.at(0)["moves"], 1);
        VERIFY_HAS(game.lines[0]["error"].toString(),
                   "moves.txt, level 1, move 2: the keeper cannot walk into the wall");
    }

    void rulesAndSeedsCanBeChosen()
    {
        const QJsonObject game =
            run({"play", "grid.txt", "--rules", "popstar", "--moves", "3,1", "--json"}).lines.at(0);
        QCOMPARE(game["score"], 45 + 2000 - (20 * 3 * 3));
        QCOMPARE(game["legal"], QJsonArray());
        QCOMPARE(game["status"], "lost");
        const auto board = [&](const char* seed) {
            return run({"play", sourcePath("levels/match3.tercet"), "--level", "14", "--seed", seed,
                        "--json"})
                .lines.at(0)
                .value("board");
        };
        QCOMPARE(board("10"), board("010"));
        QVERIFY(board("10") != board("4294967295"));
    }

    void solveWritesProofsAndRateGivesAWinRate()
    {
        const QString pack = sourcePath("levels/match3.tercet");
        const Outcome solved =
            run({"solve", pack, "--level", "2", "--time", "60", "--out", "proofs", "--json"});
        QCOMPARE(solved.exit, 0);
        QCOMPARE(solved.lines.at(0)["result"], "solved");
        QCOMPARE(
            run({"play", pack, "--level", "2", "--moves", solved.lines[0]["solution"].toString(), "--json"})
                .lines.at(0)["score"],
            solved.lines[0]["score"]);
        QCOMPARE(run({"verify", "proofs/level-002.way"}).exit, 0);
        const QJsonObject rating = run({"rate", pack, "--level", "1", "--games", "50", "--json"}).lines.at(0);
        QVERIFY(rating["winRate"].toDouble() > 0.8 && rating["difficulty"].toInt(100) < 30);
    }

    void solveAndOptimizeSokoban()
    {
        writeFile(m_folder.filePath("two.sok"),
                  "########\n#      #\n#@$  . #\n#      #\n########\n\n#####\n#$@.#\n#####\n");
        const Outcome solved = run({"solve", "two.sok", "--json"});
        QCOMPARE(solved.exit, 1);
        QCOMPARE(solved.lines.at(0)["result"], "solved");
        QCOMPARE(solved.lines.at(1)["result"], "unsolvable");

        const auto optimize = [&](const char* moves) {
            return run({"optimize", "two.sok", "--level", "1", "--for", "moves", "--moves", moves, "--json"});
        };
        const QJsonObject shorter = optimize("RRurrdLulldRR").lines.at(0);
        QCOMPARE(shorter["solution"], "RRR");
        QVERIFY(shorter["optimal"] == true && shorter["movesBefore"] == 13 && shorter["pushes"] == 3);
        QVERIFY(shorter["boxLines"] == 1 && shorter["boxChanges"] == 1 && shorter["pushingSessions"] == 1 &&
                shorter["playerLines"] == 1);
        QCOMPARE(run({"play", "two.sok", "--moves", "RRurrdL", "--json"}).lines.at(0)["playerLines"], 5);
        VERIFY_HAS(optimize("RR").err, "level 1: the moves do not solve the level");
        QCOMPARE(optimize("ll").exit, 1);
        QCOMPARE(optimize("x").exit, 2);
        QCOMPARE(
            run({"optimize", "two.sok", "--level", "1", "--for", "pushes", "--json"}).lines.at(0)["pushes"],
            3);
        QCOMPARE(run({"optimize", "two.sok"}).exit, 2);
        VERIFY_HAS(run({"optimize", "grid.txt", "--for", "moves"}).err,
                   "optimize does not work on collapse levels");
    }

    void solvePrintsTheBestCollapseGameEvenIfItLoses()
    {
        const Outcome solved = run({"solve", "grid.txt", "--rules", "popstar", "--json"});
        QCOMPARE(solved.exit, 1);
        QCOMPARE(solved.lines.at(0)["result"], "unsolvable");
        QCOMPARE(solved.lines.at(0)["score"], 20 + 45 + 1980);
        QCOMPARE(run({"solve", "grid.txt", "--rules", "slide", "--json"}).lines.at(0)["moves"], 3);
    }

    void convertFollowsTheEndingAndSaysWhatIsLost()
    {
        const Outcome xml = run({"convert", "关卡.sok", "out.slc", "--json"});
        QCOMPARE(xml.exit, 0);
        QCOMPARE(xml.lines.size(), 2);
        VERIFY_HAS(xml.err, "has no place for was left out: solutions");
        QCOMPARE(run({"convert", "关卡.sok", "out.tercet", "--json"}).lines.at(0)["solutions"], 1);
        QCOMPARE(run({"verify", "out.tercet"}).exit, 0);
    }

    void unusableCallsExitWithTwoAndSayWhy()
    {
        const std::vector<std::pair<QStringList, const char*>> calls{
            {{}, "subcommand"},
            {{"list", "absent.sok"}, "absent.sok: cannot be read"},
            {{"play", "关卡.sok", "--level", "3"}, "there is no level 3"},
            {{"play", "关卡.sok", "--level", "0"}, "there is no level 0"},
            {{"play", "关卡.sok", "--level", "2"}, "关卡.sok, level 2, line 15"},
            {{"play", "关卡.sok", "--moves", "999999999r"}, "2000000"},
            {{"play", "grid.txt", "--moves", "1;1"}, "\"1;1\" is not a move"},
            {{"play", "grid.txt", "--seed", "-1"}, "--seed"},
            {{"play", "grid.txt", "--rules", "chess"}, "popstar"},
            {{"convert", "grid.txt", "out.sok"}, "cannot hold collapse levels"},
            {{"convert", "grid.txt", "out.pdf"}, "must end in"}};
        for (const auto& [arguments, cause] : calls) {
            const Outcome outcome = run(arguments);
            QCOMPARE(outcome.exit, 2);
            QCOMPARE(outcome.out, "");
            VERIFY_HAS(outcome.err, cause);
        }
        QCOMPARE(run({"--level", "x", "grid.txt"}, "tercet").exit, 2);
        VERIFY_HAS(run({"--help"}, "tercet").out, "--profile");
    }

    void scoresListsFinishedGamesOldestFirst()
    {
        QCOMPARE(run({"scores", "--profile", "fresh", "--json"}).exit, 0);
        QVERIFY(!QFile::exists(m_folder.filePath("fresh")));
        Profile(m_folder.filePath("used"), {})
            .addScores({{.record = played(levelOf("#@$.#"), "R").record, .title = "First"},
                        {.record = played(levelOf("111\n222"), "1,1 1,2").record, .title = "Second"},
                        {played(levelOf("#.$@#"), "L").record, ScoreEntry::Origin::Imported}});
        const QList<QJsonObject> lines = run({"scores", "--profile", "used", "--json"}).lines;
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0]["title"], "First");
        QCOMPARE(lines[0]["pushes"], 1);
        QCOMPARE(lines[1]["mode"], "collapse");
        QCOMPARE(lines[1]["score"], 1002);
    }
};

TERCET_TEST(CliTest)

} // namespace clitest

#include "clitest.moc"

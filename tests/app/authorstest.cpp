#include "app/session/authors.h"
#include "tests/support/home.h"

namespace authorstest {

using namespace tercet;
using namespace tercet::test;

class AuthorsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileNamesWhoseAGameIs_data()
    {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("author");
        QTest::newRow("nobody") << "Solution 3/3" << "Time: 00:00:01" << "mine.sok";
        QTest::newRow("solver") << "Solution (A Solver)" << "Optimality: good\nSolver: YASS 2.92\nTime: 1"
                                << "YASS 2.92";
        QTest::newRow("author") << "Solution" << "author:Zou Yongzhong" << "Zou Yongzhong";
        QTest::newRow("both") << "Solution" << "Optimizer time: 1\nOptimizer: YASO 2.1\nSolver: Ann"
                              << "Ann + YASO 2.1";
        QTest::newRow("the same") << "Solution" << "Solver: YASS\nOptimizer: YASS" << "YASS";
        QTest::newRow("empty key") << "Solution" << "Solver:\nTime: 1" << "mine.sok";
        QTest::newRow("heading") << "Solution/Moves 3/3 (Takaken Solver 7.0)" << "" << "Takaken Solver 7.0";
        QTest::newRow("by") << "Solution by Ann Lee (3/3)" << "" << "Ann Lee";
        QTest::newRow("no name") << "Best by moves (second try)" << "" << "mine.sok";
    }

    void aFileNamesWhoseAGameIs()
    {
        QFETCH(const QString, heading);
        QFETCH(const QString, notes);
        QTEST(authorOf({heading.toStdString(), notes.toStdString()}, "/levels/mine.sok"), "author");
    }

    void gamesThatWereStoredWithoutAnAuthorGetOne()
    {
        const auto whose = [](const QString& name, bool isHelped) {
            ScoreEntry entry{.origin = ScoreEntry::Origin::Imported, .packTitle = "Pack", .name = name};
            if (isHelped)
                entry.help.add(Help::Replay);
            return shownAuthor(authorOf(entry, {}));
        };
        QCOMPARE(whose("The solver's", true), "Solver");
        QCOMPARE(whose("Optimised for moves", true), "Optimiser");
        QCOMPARE(whose("Solution 3/3 (YASS 2.36 Solver)", false), "YASS 2.36 Solver");
        QCOMPARE(whose("Solution 3/3", false), "Pack");
        QCOMPARE(whose("Pasted", true), "");
    }

    void theOptimiserKeepsTheFirstAuthor()
    {
        QCOMPARE(shownAuthor(optimiserAuthor(optimiserAuthor("Ann"))), "Optimiser, from Ann");
        QCOMPARE(shownAuthor(optimiserAuthor(solverAuthor)), "Optimiser, from the solver");
        QCOMPARE(shownAuthor(optimiserAuthor({})), "Optimiser");
    }

    void anAuthorIsStoredAndOnlyAnUntouchedImportIsWithdrawn()
    {
        Home home;
        const LevelPtr level = levelOf("#@ $.#");
        const auto add = [&](const QString& id, const char* moves, ScoreEntry::Origin origin) {
            home.profile->queueScores({{.record = played(level, moves).record,
                                        .origin = origin,
                                        .name = "Find",
                                        .author = "Ann\n#",
                                        .id = id}});
        };
        add("gone", "rR", ScoreEntry::Origin::Imported);
        add("renamed", "rlrR", ScoreEntry::Origin::Imported);
        add("played", "rlrlrR", ScoreEntry::Origin::Played);
        // The same moves again are not stored, and withdrawing them must not take the first.
        add("twin", "rlrR", ScoreEntry::Origin::Imported);
        home.profile->scores().withdraw("twin", "Find");
        home.profile->scores().rename("renamed", "Mine");
        for (const char* const id : {"gone", "renamed", "played"})
            home.profile->scores().withdraw(id, "Find");

        for (int start = 0; start < 2; ++start, home.reopen()) {
            QStringList ids;
            for (const ScoreEntry& entry : home.profile->scores().solutions({}))
                ids.append(entry.id);
            QCOMPARE(ids, QStringList({"renamed", "played"}));
            QCOMPARE(must(home.profile->scores().record("renamed")).claims.player, "Ann\n#");
        }
    }
};

TERCET_TEST(AuthorsTest)

} // namespace authorstest

#include "authorstest.moc"

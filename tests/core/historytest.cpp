#include "core/game/history.h"
#include "core/catalog/way.h"
#include "core/game/mode.h"
#include "core/sokoban/lurd.h"
#include "tests/support/samples.h"

namespace historytest {

using namespace tercet;
using namespace tercet::test;

namespace {

QString stateOf(const Game& game)
{
    const Counters counters = game.counters();
    return boardOf(game) + QString(" %1 %2 %3 %4")
                               .arg(counters.moves)
                               .arg(counters.measured)
                               .arg(counters.measured)
                               .arg(static_cast<int>(game.status()));
}

Moves lurd(std::string_view text)
{
    return must(sokoban::readLurd(text, Variant::plain)).moves;
}

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########";

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoPassThroughTheStatesOfTheLiveGame()
    {
        Random random(Seed{1});
        for (const Pack& pack : bundledPacks()) {
            for (int index = 0; index < pack.size(); ++index) {
                History history(must(checkLevel(pack, index)), Variant::plain,
                                Seed{static_cast<std::uint32_t>(index)});
                QStringList states{stateOf(history.game())};
                for (auto move = randomMove(history.game(), random); move && states.size() < 90;
                     move = randomMove(history.game(), random)) {
                    must(history.play({&*move, 1}));
                    states.append(stateOf(history.game()));
                }
                const Way way = must(readWay(writeWay(history.record(), {})));
                QCOMPARE(stateOf(*replay(way.record).game), states.last());

                while (const std::optional<int> cursor = history.before(history.cursor())) {
                    history.seek(*cursor);
                    QCOMPARE(stateOf(history.game()), states[history.cursor()]);
                }
                QCOMPARE(history.cursor(), 0);
                while (const std::optional<int> cursor = history.after(history.cursor())) {
                    history.seek(*cursor);
                    QCOMPARE(stateOf(history.game()), states[history.cursor()]);
                }
                QCOMPARE(history.cursor() + 1, states.size());
            }
        }
    }

    void undoRestoresTheRandomState()
    {
        Random random(Seed{2});
        History history(bundledLevel("match3", 5), Variant::plain, Seed{9});
        const Move move = randomMove(history.game(), random).value();
        must(history.play({&move, 1}));
        const QString first = stateOf(history.game());
        history.seek(0);
        must(history.play({&move, 1}));
        QCOMPARE(stateOf(history.game()), first);
        QVERIFY(history.branch().help.has(Help::Undo));
    }

    void aTripIsOneStepAndItsMovesStayReachable()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("d")));
        must(history.play(lurd("rrr")));
        QCOMPARE(history.before(history.cursor()), 1);
        history.seek(2);
        QCOMPARE(history.before(history.cursor()), 1);
        QCOMPARE(history.after(history.cursor()), 4);
        QVERIFY(history.branch().help.empty());
    }

    void anIllegalMoveKeepsTheRedoTail()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("rr")));
        history.seek(0);
        QCOMPARE(history.play(lurd("u")).error().code, ErrorCode::IntoWall);
        QCOMPARE(history.branch().length(), 2);
        must(history.play(lurd("d")));
        QCOMPARE(history.branch().length(), 1);
    }

    void undoStaysInItsBranchAndEachBranchKeepsItsPlace()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("rr")));
        must(history.play(lurd("R")));
        history.seek(2);
        must(history.begin({.moves = lurd("drr")}, 3));
        QCOMPARE(history.before(3), 2);
        QVERIFY(!history.before(0));
        history.enter(0);
        QCOMPARE(history.record().moveText(), "rr");
        QCOMPARE(history.after(2), 3);
        QVERIFY(!history.after(3));
        QVERIFY(!history.begin({.moves = lurd("uu")}, 0));
        QCOMPARE(history.branches().size(), 2U);
    }

    void playingOnInAnEarlierBranchLosesNoLaterOne()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("r")));
        must(history.begin({.moves = lurd("drr")}, 2));
        must(history.begin({}, 0));
        history.enter(0);
        must(history.play(lurd("r")));
        // The new branch comes next to the one that was left, and the one without a move goes.
        must(history.begin({}, 0));
        QCOMPARE(history.position(), HistoryPosition(1, 0));
        QCOMPARE(history.branches().size(), 3U);
        history.enter(2);
        QCOMPARE(history.record().moveText(), "dr");
    }

    void aHintMarksTheBranchesThatLeadToItsPosition()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        for (const char* const moves : {"r", "d", "rrR", "rr"})
            must(history.begin({.moves = lurd(moves)}, 3));
        history.addHelp(Help::Hint);
        QStringList help;
        for (const Branch& branch : history.branches())
            help.append(QString::fromStdString(branch.help.text()));
        QCOMPARE(help.join(' '), "none hint none hint hint");
    }

    void seekingIsRightAfterSnapshotsWereThinned()
    {
        const LevelPtr level = levelOf(hall);
        History history(level, Variant::plain, defaultSeed);
        must(history.play(lurd("9000(drul)r")));
        for (const int cursor : {36'001, 0, 16'383, 16'384, 16'385, 35'998, 3}) {
            history.seek(cursor);
            QCOMPARE(stateOf(history.game()), stateOf(*replay(history.record()).game));
            QCOMPARE(history.game().counters().moves, cursor);
        }
    }

    void restoringRefusesWhatDoesNotHoldTogether()
    {
        const LevelPtr level = levelOf(hall);
        QVERIFY(History::restore(level, Variant::plain, {{.moves = lurd("rr")}}, {0, 2}));
        QVERIFY(!History::restore(level, Variant::plain, {{.moves = lurd("rr")}}, {0, 3}));
        QVERIFY(!History::restore(level, Variant::plain, {{.moves = lurd("rr")}}, {1, 0}));
        QVERIFY(!History::restore(level, Variant::plain, {{.moves = lurd("ru")}}, {0, 1}));
    }
};

TERCET_TEST(HistoryTest)

} // namespace historytest

#include "historytest.moc"

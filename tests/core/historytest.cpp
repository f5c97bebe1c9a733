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

                while (const std::optional<HistoryPosition> position = history.before(history.position())) {
                    history.goTo(*position);
                    QCOMPARE(stateOf(history.game()), states[history.cursor()]);
                }
                QCOMPARE(history.cursor(), 0);
                while (const std::optional<HistoryPosition> position = history.after(history.position())) {
                    history.goTo(*position);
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
        history.goTo({0, 0});
        must(history.play({&move, 1}));
        QCOMPARE(stateOf(history.game()), first);
        QVERIFY(history.branch().help.has(Help::Undo));
    }

    void aTripIsOneStepAndItsMovesStayReachable()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("d")));
        must(history.play(lurd("rrr")));
        QCOMPARE(history.before(history.position()), HistoryPosition(0, 1));
        history.goTo({0, 2});
        QCOMPARE(history.before(history.position()), HistoryPosition(0, 1));
        QCOMPARE(history.after(history.position()), HistoryPosition(0, 4));
        QVERIFY(history.branch().help.empty());
    }

    void anIllegalMoveKeepsTheRedoTail()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("rr")));
        history.goTo({0, 0});
        QCOMPARE(history.play(lurd("u")).error().code, ErrorCode::IntoWall);
        QCOMPARE(history.branch().length(), 2);
        must(history.play(lurd("d")));
        QCOMPARE(history.branch().length(), 1);
    }

    void aNewLineIsOneStepToUndo()
    {
        History history(levelOf(hall), Variant::plain, defaultSeed);
        must(history.play(lurd("rrR")));
        must(history.begin({.moves = lurd("drr"), .entry = 3}, 3));
        QCOMPARE(history.before(history.position()), HistoryPosition(0, 3));
        history.goTo({0, 3});
        QCOMPARE(history.record().moveText(), "rrR");
        QCOMPARE(history.after(history.position()), HistoryPosition(1, 3));
        QVERIFY(!history.begin({.moves = lurd("uu")}, 0));
        QCOMPARE(history.branches().size(), 2U);
    }

    void seekingIsRightAfterSnapshotsWereThinned()
    {
        const LevelPtr level = levelOf(hall);
        History history(level, Variant::plain, defaultSeed);
        must(history.play(lurd("9000(drul)r")));
        for (const int cursor : {36'001, 0, 16'383, 16'384, 16'385, 35'998, 3}) {
            history.goTo({0, cursor});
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

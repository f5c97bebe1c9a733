#include "core/sokoban/generator/measures/qualities.h"
#include "core/sokoban/generator/measures/spare.h"
#include "core/sokoban/generator/search/sketch.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "tests/support/samples.h"

namespace sokobanmeasurestest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::sokoban::design;

namespace {

constexpr MeasureLimits limits{20'000, 20'000};

sokoban::Layout layoutOf(const QString& board)
{
    Rows rows;
    for (const QString& row : board.split('|'))
        rows.push_back(row.toStdString());
    return must(sokoban::readLayout(rows));
}

Qualities qualitiesOf(const QString& board)
{
    return measureQualities(layoutOf(board), limits).value();
}

/// Two boxes and their goals in a random room. The boxes are on any squares from which they could reach a
/// goal.
Puzzle<SmallBoard> randomPuzzle(Random& random)
{
    for (;;) {
        const Sketch room = sketchOf(FloorPlan::Hall, {6, 5}, Pattern::None, random);
        const std::optional<Sketch> sketch = withGoals(room, {.count = 2}, random);
        if (!sketch)
            continue;
        const SmallBoard live = squaresLeadingTo(sketch->goals, sketch->floor) - sketch->goals;
        SmallBoard boxes = oneOf(live, random);
        boxes |= oneOf(live - boxes, random);
        if (boxes.count() == 2)
            return {sketch->floor, sketch->goals, boxes, oneOf(sketch->floor - boxes, random).first()};
    }
}

/// By the solver and the optimiser, which share no code with the table. Empty if there is no win.
std::optional<int> fewestPushes(const Puzzle<SmallBoard>& puzzle)
{
    const sokoban::Layout layout = must(sokoban::readLayout(puzzle.rows()));
    const Answer answer = sokoban::solveFrom(layout, layout.start, {.work = 100'000});
    if (answer.verdict != Answer::Verdict::Solved)
        return std::nullopt;
    const Optimised best =
        sokoban::optimiseFrom(layout, layout.start, answer.moves, Metric::Measure, {.work = 100'000});
    return static_cast<int>(std::ranges::count_if(
        best.moves, [](Move move) { return sokoban::unpack(move).kind == sokoban::Step::Kind::Push; }));
}

std::optional<int> pushesInTable(const Puzzle<SmallBoard>& puzzle, WinTable<SmallBoard>& table)
{
    const int start = table.fill(puzzle, {limits.positions}) ? table.find(puzzle.boxes, puzzle.keeper) : -1;
    return start < 0 ? std::nullopt : std::optional<int>(table[start].pushes);
}

} // namespace

class SokobanMeasuresTest : public QObject {
    Q_OBJECT

private slots:
    void anIdeaCountsOnlyIfNoWinAvoidsIt_data()
    {
        QTest::addColumn<QString>("idea");
        QTest::addColumn<int>("strength");
        QTest::addColumn<QString>("board");
        const auto row = [](const char* name, const char* idea, int strength, const char* board) {
            QTest::newRow(name) << idea << strength << board;
        };
        row("round a long wall", "round", 1, "########|#.   @ #|# ###  #|# $    #|#####  #|    ####");
        row("a turn in the open", "round", 0, "######|#  . #|#    #|#@$  #|#    #|######");
        row("two at a corner", "parking", 1, "#######|#     #|# @ $.#|####$.#|   #  #|   ####");
        row("two lanes", "parking", 0, "######|#@$ .#|# $ .#|######");
        row("a shelf of three", "order", 2, "######|#    #|#  $ ######|#@$ $  ...#|#    ######|######");
        row("goals side by side", "order", 0, "######|#@$ .#|# $ .#|######");
        row("a placed box in the way", "off-goal", 1, "#######|#  *  #|#  .  #|### $##|  # @#|  ####");
        row("a goal on the way", "off-goal", 0, "########|#@$ . .#|#  $   #|#      #|########");
        row("a box must wait in the door", "doors", 1,
            "########|#  # @ #|#   $  #|# .# ###|# .$   #|####   #|   #####");
        row("straight through a door", "doors", 0, "#########|#   #   #|#@$    .#|#   #   #|#########");
        row("two through a corridor", "corridors", 2,
            "############|#    ###   #|# $$     ..#|#@   ###   #|#    #######|######");
        row("only the keeper takes it", "corridors", 0,
            "###########|#   ###   #|#@     $ .#|#   ###   #|###########");
        row("each to the other room", "swap", 1,
            "########|##.  #  #|#  # #$ #|#   $ . #|#@   ####|#  ######|####");
        row("each stays at home", "swap", 0, "#########|#.$ # $.#|#   @   #|#   #   #|#########");
        row("there and back", "away", 3, "    #####|#####   #|#.@$    #|#####   #|    #####");
        row("straight home", "away", 0, "#######|#@$  .#|#######");
        row("nothing to get wrong", "traps", 0, "#######|#@$  .#|#######");
    }

    void anIdeaCountsOnlyIfNoWinAvoidsIt()
    {
        QFETCH(const QString, idea);
        QFETCH(const int, strength);
        QFETCH(const QString, board);
        const auto index = std::ranges::find(ideaNames, idea.toStdString()) - ideaNames.begin();
        QCOMPARE(qualitiesOf(board).strengths.at(index), strength);
    }

    void theObviousPushLosesOnlyIfNoWinIsLeft()
    {
        // The upper box is one push from a goal, and there it shuts the way to the other.
        const Qualities trap = qualitiesOf("#######|#     #|# @ $.#|####$.#|   #  #|   ####");
        QVERIFY(trap.obviousFirstPushLoses);
        QCOMPARE(trap.strength(Idea::Traps), 1);
        QVERIFY(!qualitiesOf("######|#@$ .#|# $ .#|######").obviousFirstPushLoses);
    }

    void aLevelMeasuresTheSameOnTheLargeBoard()
    {
        const QString rest = "|# @ $.#|####$.#|   #  #|   ####";
        const Qualities small = qualitiesOf("#######|#     #" + rest);
        // A passage that leads nowhere makes it too long for the small one.
        const Qualities large = qualitiesOf("###|" + QString("# #|").repeated(14) + "# #####|#     #" + rest);
        QCOMPARE(large.pushes, small.pushes);
        QCOMPARE(large.strengths, small.strengths);
        QCOMPARE(large.spareFloor, small.spareFloor + 15);
    }

    void someLevelsCannotBeMeasured()
    {
        QVERIFY(!measureQualities(layoutOf("#####|#$@.#|#####"), limits));
        QVERIFY(!measureQualities(layoutOf("######|#@*  #|#    #|######"), limits));
        QVERIFY(!measureQualities(layoutOf("#@$" + QString(40, ' ') + ".#"), limits));
        QVERIFY(!measureQualities(layoutOf("#######|#@$  .#|#######"), {2, 2}));
    }

    void theTableAgreesWithTheSolverAndSpareSquaresChangeNoPar()
    {
        Random random(Seed{16});
        WinTable<SmallBoard> table;
        int won = 0;
        for (int round = 0; round < 60; ++round) {
            const Puzzle<SmallBoard> puzzle = randomPuzzle(random);
            const std::optional<int> pushes = pushesInTable(puzzle, table);
            QCOMPARE(pushes, fewestPushes(puzzle));
            if (!pushes)
                continue;
            ++won;
            SmallBoard spare = spareFloor(puzzle, table);
            spare |= spareWalls(puzzle, *pushes, table, limits.positions).value();
            const SmallBoard empty =
                puzzle.floor - puzzle.boxes - puzzle.goals - SmallBoard::at(puzzle.keeper);
            for (const int square : empty | innerWalls(puzzle.floor)) {
                Puzzle<SmallBoard> changed = puzzle;
                changed.floor = changed.floor ^ SmallBoard::at(square);
                QCOMPARE(spare.has(square), pushesInTable(changed, table) == pushes);
            }
        }
        QVERIFY(won >= 15 && won <= 50);
    }
};

TERCET_TEST(SokobanMeasuresTest)

} // namespace sokobanmeasurestest

#include "sokobanmeasurestest.moc"

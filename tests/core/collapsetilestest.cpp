#include "core/collapse/deal.h"
#include "core/collapse/level.h"
#include "core/collapse/reference/networks.h"
#include "core/collapse/solver/anchoredevaluator.h"
#include "core/collapse/solver/lazybeam.h"
#include "core/collapse/solver/networks.h"
#include "core/collapse/solver/tileevaluator.h"
#include "tests/support/samples.h"

#include <numeric>
#include <set>

namespace collapsetilestest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;

namespace {

constexpr std::int64_t cacheBytes = 1 << 20;

SearchProblem problemOf(const Tiles& tiles)
{
    return {tiles, {0, countTiles(tiles), 0}, {RuleSet::SameGame, Objective::Criterion::ScoreAlone}};
}

ColorCounts colorsOf(const PackedBoard& board)
{
    ColorCounts counts{};
    board.kernel->countColors(board.rules, board.words.data(), counts);
    return counts;
}

/// Plays a random game, and compares each position with what the reference kernel says, and the estimate that
/// a cache has helped with to one from nothing in portable code.
void checkGame(PackedBoard board, Random& random)
{
    const SolverKernel& kernel = solverKernelFor(*board.kernel);
    const SolverKernel& portable = solverKernelFor(*board.kernel, InstructionSet::Portable);
    const TileEvaluator cached(solverTileNetwork(), cacheBytes);
    for (bool ends = false; !ends;) {
        const ColorCounts counts = colorsOf(board);
        const int tiles = std::accumulate(counts.begin(), counts.end(), 0);
        std::vector<Successor> expected(tiles);
        std::vector<Word> boards(tiles * board.words.size());
        expected.resize(board.kernel->expand(board.rules, board.words.data(), tiles, KernelRules::chickColor,
                                             0, expected.data(), boards.data()));
        std::vector<ListedClick> clicks(tiles);
        clicks.resize(kernel.listClicks(board.rules, board.words.data(), counts, clicks.data()));
        QVERIFY(std::ranges::equal(clicks, expected, [](const ListedClick& a, const Successor& b) {
            return a.bit == b.bit && a.tiles == b.tiles && a.color == b.color;
        }));
        QCOMPARE(cached.evaluate(board, board.words.data(), {}, counts),
                 TileEvaluator(solverTileNetwork(), cacheBytes, InstructionSet::Portable)
                     .evaluate(board, board.words.data(), {}, counts));

        BoardCounts described;
        std::vector<TilePatterns> patterns(tiles);
        QCOMPARE(kernel.describe(board.rules, board.words.data(), described, patterns.data()), tiles);
        QVERIFY(std::ranges::all_of(patterns, [](const TilePatterns& tile) {
            return std::ranges::max(tile) < TileNetwork::patternCount;
        }));

        const int chosen = random.below(static_cast<int>(clicks.size()));
        std::vector<Word> other = board.words;
        const SolverKernel::Played played =
            kernel.play(board.words.data(), clicks[chosen].bit, board.words.data());
        QCOMPARE(portable.play(other.data(), clicks[chosen].bit, other.data()).hash, played.hash);
        QVERIFY(std::equal(board.words.begin(), board.words.end(), &boards[chosen * board.words.size()]));
        QCOMPARE(played.ends, expected[chosen].ends);
        ends = played.ends;
    }
}

std::vector<Cell> randomGame(SearchProblem problem, Random& random)
{
    std::vector<Cell> clicks;
    while (!problem.isOver()) {
        const std::vector<Cell> groups = clearableGroups(RuleSet::SameGame, problem.tiles);
        clicks.push_back(groups[random.below(static_cast<int>(groups.size()))]);
        problem = problem.after({&clicks.back(), 1});
    }
    return clicks;
}

} // namespace

class CollapseTilesTest : public QObject {
    Q_OBJECT

private slots:
    void theSolversKernelsAgreeWithTheReferenceAndWithEachOther()
    {
        Random random(defaultSeed);
        for (const Size size :
             {Size{16, 16}, {15, 15}, {3, 16}, {16, 2}, {32, 8}, {20, 20}, {4, 32}, {64, 4}, {5, 64}})
            checkGame(pack(dealTiles(size, 2 + random.below(6), random), RuleSet::SameGame), random);
    }

    void aBoardAndItsMirrorImageHaveTheSameEstimate()
    {
        Random random(defaultSeed);
        std::set<Value> estimates;
        for (int round = 0; round < 20; ++round) {
            // Colours are numbered by their first tiles, which breaks ties in their ranks. So the top row is
            // the same.
            Tiles tiles = dealTiles({15, 12}, 5, random);
            Tiles mirrored = tiles;
            for (const Cell cell : tiles.size())
                tiles[cell] = cell.y == 0 ? colorAt(std::abs(cell.x - 7) % 5) : tiles[cell];
            for (const Cell cell : tiles.size())
                mirrored[cell] = tiles[Cell{14 - cell.x, cell.y}];
            const auto estimate = [](const Tiles& each) {
                const PackedBoard board = pack(each, RuleSet::SameGame);
                return TileEvaluator(solverTileNetwork(), cacheBytes)
                    .evaluate(board, board.words.data(), {}, colorsOf(board));
            };
            QCOMPARE(estimate(mirrored), estimate(tiles));
            estimates.insert(estimate(tiles));
        }
        QCOMPARE(estimates.size(), 20U);
    }

    void theLazyBeamClaimsToBeExhaustiveOnlyWhenItHasTheBestGame()
    {
        Random random(defaultSeed);
        std::array<int, 2> counts{};
        for (int round = 0; round < 200; ++round) {
            const SearchProblem problem = problemOf(dealTiles({5, 4 + random.below(3)}, 3, random));
            if (problem.isOver())
                continue;
            const Budget unlimited;
            Meter meter(unlimited);
            const TileEvaluator evaluator(solverTileNetwork(), cacheBytes);
            const BeamResult exact = searchBeam(problem, evaluator, {}, {.width = 2000}, meter);
            const BeamResult lazy =
                lazyBeam().search(problem, evaluator, {}, {.width = 1 << random.below(8)}, meter);
            QVERIFY(exact.isExhaustive);
            QVERIFY(!lazy.improvement ||
                    continuationOf(problem, lazy.improvement->clicks).rank == lazy.improvement->rank);
            QVERIFY(!lazy.isExhaustive || lazy.improvement.value().rank == exact.improvement.value().rank);
            ++counts[lazy.isExhaustive ? 1 : 0];
        }
        QVERIFY(counts[0] > 30 && counts[1] > 30);
    }

    void postponingAStripPlaysTheOtherSideFirst()
    {
        const Tiles tiles =
            dynamic_cast<const collapse::Level&>(*must(checkLevel(packOf("112233\n"), 0))).setup().tiles;
        const Budget unlimited;
        Meter meter(unlimited);
        // The game takes the 2s, the 1s and the 3s. The last click always stays in the ending.
        const ReorderedGame game =
            postponeStrip(tiles, std::vector<Cell>{{2, 0}, {0, 0}, {0, 0}}, {2, 4}, 0, meter);
        QVERIFY(game.opening == (std::vector<Cell>{{0, 0}}));
        QVERIFY(game.ending == (std::vector<Cell>{{0, 0}, {0, 0}}));
        QCOMPARE(std::pair(game.strip.first, game.strip.end), std::pair(0, 2));
    }

    void aReorderedGameEndsAsTheGameDid()
    {
        Random random(defaultSeed);
        int reordered = 0;
        for (int round = 0; round < 100; ++round) {
            const SearchProblem problem = problemOf(
                dealTiles({6 + random.below(12), 4 + random.below(10)}, 3 + random.below(2), random));
            const std::vector<Cell> clicks = randomGame(problem, random);
            const Budget unlimited;
            Meter meter(unlimited);
            const int first = random.below(problem.tiles.size().width) - 1;
            const ReorderedGame game =
                postponeStrip(problem.tiles, clicks, {first, first + 3}, round % 3, meter);
            QVERIFY(!game.ending.empty());
            const SearchProblem end = problem.after(game.opening).after(game.ending);
            QVERIFY(end.tiles == problem.after(clicks).tiles);
            QCOMPARE(end.totals.score, problem.after(clicks).totals.score);
            QCOMPARE(end.totals.clicks, static_cast<int>(clicks.size()));
            reordered += problem.after(game.opening).tiles ==
                                 problem.after(std::span(clicks).first(game.opening.size())).tiles
                             ? 0
                             : 1;
        }
        QVERIFY2(reordered > 50, qPrintable(QString::number(reordered)));
    }

    void anAnchorCostsOnlyThePositionsThatLeaveItsGame()
    {
        Random random(defaultSeed);
        const SearchProblem problem = problemOf(dealTiles({15, 15}, 5, random));
        const std::vector<Cell> clicks = randomGame(problem, random);
        const PackedBoard start = problem.packed();
        const TileEvaluator inner(solverTileNetwork(), cacheBytes);
        const auto penaltiesAlong = [&](const std::vector<Cell>& game, Strip strip) {
            const AnchoredEvaluator anchored(inner, start, clicks, strip, 100);
            PackedBoard board = start;
            Value sum = 0;
            for (const Cell click : game) {
                sum += inner.evaluate(start, board.words.data(), {}, colorsOf(board)) -
                       anchored.evaluate(start, board.words.data(), {}, colorsOf(board));
                board.kernel->play(board.rules, board.words.data(),
                                   (click.x * board.kernel->columnBits()) + board.height - 1 - click.y,
                                   board.words.data());
            }
            return sum;
        };
        const std::vector<Cell> other = randomGame(problem, random);
        QCOMPARE(penaltiesAlong(clicks, {}), 0);
        QVERIFY(penaltiesAlong(other, {0, 15}) > 0);
        QCOMPARE(penaltiesAlong(other, {}), 5 * penaltiesAlong(other, {0, 15}));
    }

    void theTileNetworkOutplaysTheReferenceOneAtTheSameWidth()
    {
        SKIP_UNDER_ASAN();
        Random random(Seed{4});
        Score ours = 0;
        Score reference = 0;
        for (int round = 0; round < 24; ++round) {
            const SearchProblem problem = problemOf(dealTiles({15, 15}, 5, random));
            const Budget unlimited;
            Meter meter(unlimited);
            const auto scoreBy = [&](const Evaluator& evaluator) {
                return lazyBeam()
                    .search(problem, evaluator, {}, {.width = 60}, meter)
                    .improvement.value()
                    .rank.primary;
            };
            ours += scoreBy(TileEvaluator(solverTileNetwork(), cacheBytes));
            reference += scoreBy(*networkEvaluators(problem.objective, referenceNetworks()).front());
        }
        QVERIFY2(ours > reference * 103 / 100, qPrintable(QString("%1 against %2").arg(ours).arg(reference)));
    }
};

TERCET_TEST(CollapseTilesTest)

} // namespace collapsetilestest

#include "collapsetilestest.moc"

#include "core/base/text.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/kernel/packedboard.h"
#include "core/collapse/mode.h"
#include "core/collapse/rating.h"
#include "core/collapse/solver/networks.h"
#include "core/collapse/solver/search.h"
#include "core/collapse/solver/solver.h"
#include "tests/bench/collapsesignature.h"
#include "tests/support/samples.h"

#include <map>

namespace collapsesolvertest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;
using Verdict = Answer::Verdict;

namespace {

LevelPtr levelFrom(const Tiles& tiles, RuleSet rules, Json::Object fields = {})
{
    fields.emplace_back("rules", ruleSetNames()[static_cast<int>(rules)]);
    return must(mode().check({.rows = rowsOf(tiles), .fields = fields}, 1));
}

collapse::Game startOf(const LevelPtr& level)
{
    return dynamic_cast<const collapse::Game&>(*level->start(defaultSeed, Variant::plain));
}

Replayed replayOf(const LevelPtr& level, const Moves& moves)
{
    return replay({level, Variant::plain, defaultSeed, moves});
}

Totals totalsOf(const tercet::Game& end)
{
    return collapse::totalsOf(dynamic_cast<const collapse::Game&>(end));
}

/// Every way in which the game can end, by the ordinary rules.
void collectEnds(const collapse::Game& game, std::map<std::string, bool>& seen,
                 std::vector<collapse::Game>& ends)
{
    if (std::exchange(seen[join(game.board(), "") + std::to_string(game.score()) + ' ' +
                           std::to_string(game.counters().moves)],
                      true))
        return;
    if (game.status() != Status::Playing)
        ends.push_back(game);
    for (const Move move : game.legalMoves()) {
        collapse::Game next = game;
        must(next.play(move));
        collectEnds(next, seen, ends);
    }
}

Json::Object randomGoals(Random& random)
{
    Json::Object fields;
    if (random.below(3) == 0)
        fields.emplace_back("moves", 1 + random.below(5));
    Json::List goals;
    if (random.below(2) == 0)
        goals.emplace_back(Json::Object{{"left", random.below(5)}});
    if (random.below(3) == 0)
        goals.emplace_back(Json::Object{{"score", random.below(25)}});
    if (!goals.empty())
        fields.emplace_back("goals", goals);
    return fields;
}

/// All that a kernel says about a position.
struct KernelOutput {
    const Kernel* kernel = nullptr;
    std::vector<Successor> successors;
    std::vector<Word> boards;
    Features features;
    std::int64_t estimate = 0;
};

KernelOutput outputOf(const Kernel& kernel, const PackedBoard& board, int maxCount, std::uint64_t orderSeed,
                      NetworkKind kind)
{
    KernelOutput output{&kernel, std::vector<Successor>(maxCount),
                        std::vector<Word>(maxCount * board.words.size())};
    output.successors.resize(kernel.expand(board.rules, board.words.data(), maxCount, 1, orderSeed,
                                           output.successors.data(), output.boards.data()));
    ColorCounts counts{};
    kernel.countColors(board.rules, board.words.data(), counts);
    kernel.extractFeatures(board.rules, board.words.data(), counts, output.features);
    output.estimate = kernel.estimate(solverNetworks()[kind], output.features);
    return output;
}

/// Plays random games on boards for every size of kernel, and compares each click with the ordinary rules. In
/// each position `compare` gets the kernel's output, a way to ask another kernel the same, and the size of
/// the board.
template <typename Compare>
void checkKernels(InstructionSet instructions, Compare compare)
{
    constexpr std::array<Size, 10> sizes{
        {{16, 16}, {15, 15}, {3, 16}, {16, 1}, {32, 16}, {17, 5}, {32, 32}, {4, 17}, {64, 9}, {6, 64}}};
    Random random(defaultSeed);
    for (const Size size : sizes) {
        for (const RuleSet rules : {RuleSet::SameGame, RuleSet::Slide}) {
            collapse::Game game = startOf(levelFrom(dealTiles(size, 2 + random.below(9), random), rules));
            PackedBoard board = pack(game.tiles(), rules, {}, instructions);
            for (int turn = 0; game.status() == Status::Playing; ++turn) {
                const int maxCount = turn % 16 == 0 ? size.area() : 3;
                const auto askKernel = [&, orderSeed = random.next()](const Kernel& kernel) {
                    return outputOf(kernel, board, maxCount, orderSeed, static_cast<NetworkKind>(turn % 4));
                };
                const KernelOutput output = askKernel(*board.kernel);
                compare(output, askKernel, size);
                if (QTest::currentTestFailed())
                    return;
                QCOMPARE(output.features.tiles(), game.tilesLeft());
                QVERIFY(maxCount == 3 || output.successors.size() == game.legalMoves().size());

                const int chosen = random.below(static_cast<int>(output.successors.size()));
                const Successor click = output.successors[chosen];
                QCOMPARE(std::ssize(must(game.click(board.cellAt(click.bit))).cleared), click.tiles);
                QCOMPARE(game.status() != Status::Playing, click.ends);
                board.kernel->play(board.rules, board.words.data(), click.bit, board.words.data());
                QVERIFY(std::equal(board.words.begin(), board.words.end(),
                                   &output.boards[chosen * board.words.size()]));
            }
        }
    }
}

} // namespace

class CollapseSolverTest : public QObject {
    Q_OBJECT

private slots:
    void thePortableKernelsPlayByTheRules()
    {
        checkKernels(InstructionSet::Portable, [](const KernelOutput&, auto /*askKernel*/, Size) {});
    }

    void theAvx2KernelsPlayByTheRulesAndAgreeWithThePortableOnes()
    {
        if (fastestInstructionSet() != InstructionSet::Avx2)
            QSKIP("this processor or this build has no AVX2");
        checkKernels(InstructionSet::Avx2, [](const KernelOutput& avx2, auto askKernel, Size size) {
            const KernelOutput portable =
                askKernel(kernelFor(size.width, size.height, InstructionSet::Portable));
            QVERIFY(avx2.kernel != portable.kernel);
            QVERIFY(avx2.successors == portable.successors && avx2.boards == portable.boards &&
                    avx2.features.counts == portable.features.counts);
            QCOMPARE(avx2.estimate, portable.estimate);
        });
    }

    void smallBoardsAreSolvedExactlyForEveryRuleAndGoal()
    {
        Random random(defaultSeed);
        std::array<int, 3> verdicts{};
        for (int round = 0; round < 400; ++round) {
            const auto rules = static_cast<RuleSet>(round % 4);
            const Size size = rules == RuleSet::Slide ? Size{3, 3} : Size{4 + random.below(2), 4};
            const LevelPtr level = levelFrom(dealTiles(size, 3, random), rules, randomGoals(random));
            const collapse::Game start = startOf(level);
            std::map<std::string, bool> seen;
            std::vector<collapse::Game> ends;
            collectEnds(start, seen, ends);
            Objective objective = searchProblemOf(start).objective;
            const bool scoreAlone = start.setup().isBare && round % 4 < 2;
            objective.criterion = scoreAlone ? Objective::Criterion::ScoreAlone : objective.criterion;
            Rank best;
            bool canWin = false;
            for (const collapse::Game& end : ends) {
                best = std::max(best, objective.rank(totalsOf(end)));
                canWin = canWin || end.status() == Status::Won;
            }

            const Answer answer =
                solver().solve(level, defaultSeed, {.threads = 1 + (round % 3), .work = 5'000'000});
            const Replayed found = replayOf(level, answer.moves);
            const std::string name = level->canonicalText();
            QVERIFY2(!found.error && found.game->status() != Status::Playing, name.c_str());
            QVERIFY2(objective.rank(totalsOf(*found.game)) == best, name.c_str());
            QVERIFY2((answer.verdict == Verdict::Unsolvable) == !canWin &&
                         (scoreAlone || found.wins() == canWin),
                     name.c_str());
            ++verdicts[static_cast<int>(answer.verdict)];
        }
        QVERIFY(verdicts[0] > 100 && verdicts[1] > 100);
    }

    /// It changes only when the search is meant to change. `bench-collapse --signature` prints the new one.
    void theSignatureIsUnchanged()
    {
        QCOMPARE(QString::fromStdString(collapseSignature()),
                 "samegame bare: work 100143, score 2371, 249a8219\n"
                 "samegame goals: work 60029, score 1964, 8083b7ca\n"
                 "samegame small: work 738, score 1142, 28f96290\n"
                 "samegame large: work 5364, score 658, 67778663\n"
                 "popstar bare: work 100082, score 11485, 10f724d8\n"
                 "popstar goals: work 60063, score 8380, ded931b6\n"
                 "popstar small: work 3622, score 2770, e9cce895\n"
                 "popstar large: work 5365, score 8885, 20d4221d\n"
                 "clickomania bare: work 973, score 169, d0018f77\n"
                 "clickomania goals: work 33861, score 100, 269374ba\n"
                 "clickomania small: work 210, score 30, b3835314\n"
                 "clickomania large: work 5361, score 317, b9ceea3f\n"
                 "slide bare: work 100121, score 1412, 7222c48a\n"
                 "slide goals: work 60070, score 1486, fccc2e42\n"
                 "slide small: work 329, score 203, 36b5150f\n"
                 "slide large: work 5398, score 4448, 6b7a2e90\n");
    }

    void evenNoBudgetGivesAFinishedGame()
    {
        Random random(defaultSeed);
        for (const Size size : {Size{15, 15}, {64, 64}}) {
            const LevelPtr level = levelFrom(dealTiles(size, 5, random), RuleSet::SameGame);
            const Answer answer = solver().solve(level, defaultSeed, {Budget::Clock::now(), 2, 1 << 20});
            const Replayed game = replayOf(level, answer.moves);
            QVERIFY(!game.error && game.game->status() != Status::Playing &&
                    answer.verdict != Verdict::Unsolvable);
        }
    }

    void aKnownGameIsNeverAnsweredWithAWorseOne()
    {
        Random random(defaultSeed);
        const SearchProblem problem =
            searchProblemOf(startOf(levelFrom(dealTiles({15, 15}, 5, random), RuleSet::SameGame)));
        const Continuation good = findBest(problem, {.work = 300'000}).continuation;
        QVERIFY(findBest(problem, {.work = 100}).continuation.rank < good.rank);
        QVERIFY(findBest(problem, {.work = 100}, good.clicks).continuation.rank >= good.rank);
        QVERIFY(findBest(problem, {.work = 300'000}).continuation.clicks == good.clicks);
    }

    void theNetworksPlayWell()
    {
        SKIP_UNDER_ASAN();
        Random random(Seed{3});
        const auto meanOf = [&](Size size, int colors, RuleSet rules, auto figure) {
            Score sum = 0;
            for (int i = 0; i < 5; ++i) {
                const LevelPtr level = levelFrom(dealTiles(size, colors, random), rules);
                sum += figure(totalsOf(
                    *replayOf(level, solver().solve(level, defaultSeed, {.work = 200'000}).moves).game));
            }
            return sum / 5;
        };
        QVERIFY(meanOf({15, 15}, 5, RuleSet::SameGame, std::mem_fn(&Totals::score)) > 2400);
        QVERIFY(meanOf({10, 10}, 5, RuleSet::PopStar, std::mem_fn(&Totals::score)) > 4500);
        QVERIFY(meanOf({10, 16}, 5, RuleSet::Clickomania, std::mem_fn(&Totals::left)) < 2);
        QVERIFY(meanOf({10, 10}, 5, RuleSet::Slide, std::mem_fn(&Totals::clicks)) < 27);
    }

    void theRatingRisesWithTheLevelAndIgnoresThreads()
    {
        const Rating easy = rater().rate(bundledLevel("collapse", 0), 50, {.threads = 1});
        const Rating hard = rater().rate(bundledLevel("collapse", 96), 50, {.threads = 1});
        QVERIFY(easy.difficulty < 10 && hard.difficulty > 30 && hard.difficulty < 100);
        QCOMPARE(rater().rate(bundledLevel("collapse", 96), 50, {.threads = 2}).difficulty, hard.difficulty);
        QCOMPARE(rater().rate(levelOf("001\n002"), 50, {.threads = 1}).difficulty, 100);
    }
};

TERCET_TEST(CollapseSolverTest)

} // namespace collapsesolvertest

#include "collapsesolvertest.moc"

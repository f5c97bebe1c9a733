#include "core/base/text.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/collapse/generator/freeplay.h"
#include "core/collapse/mode.h"
#include "core/collapse/rating.h"
#include "core/collapse/reference/beamsearch.h"
#include "core/collapse/reference/exhaustivesearch.h"
#include "core/collapse/reference/networks.h"
#include "core/collapse/solver/solver.h"
#include "tests/support/samples.h"

#include <map>

namespace collapsegoalstest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;

namespace {

/// Rows are separated by "/", and ' stands for ".
std::string packText(const QString& rows, const QString& keys = {}, int rulesVersion = goalsRulesVersion)
{
    return QString("{'tercet': 1, 'mode': 'collapse', 'rulesVersion': %1, 'levels': [{'tiles': ['%2']%3}]}")
        .arg(rulesVersion)
        .arg(QString(rows).replace("/", "', '"), keys.isEmpty() ? keys : ", " + keys)
        .replace('\'', '"')
        .toStdString();
}

collapse::Game startOf(const LevelPtr& level)
{
    return collapse::Game(std::dynamic_pointer_cast<const collapse::Level>(level));
}

/// It has chicks, a saved colour or both, and perhaps other goals and a limit.
LevelPtr randomLevel(Size size, int colors, RuleSet rules, Random& random)
{
    Tiles tiles = dealTiles(size, colors, random);
    const int kind = random.below(3);
    for (int i = kind == 0 ? 0 : 1 + random.below(3); i > 0; --i)
        tiles[{random.below(size.width), random.below(size.height - 1)}] = chick;
    Json::List goals;
    if (kind < 2)
        goals.emplace_back(Json::Object{{"last", indexOf(tiles[{0, size.height - 1}].value_or(Color{}))}});
    if (random.below(4) == 0)
        goals.emplace_back(Json::Object{{random.below(2) == 0 ? "score" : "left", random.below(8)}});
    Json::Object fields{{"rules", ruleSetNames()[static_cast<int>(rules)]}, {"goals", goals}};
    if (random.below(4) == 0)
        fields.emplace_back("moves", 2 + random.below(size.area() / 2));
    return must(mode().check({.rows = rowsOf(tiles), .fields = fields}, goalsRulesVersion));
}

/// The best of all games by the ordinary rules. It fails the test if a position that is called hopeless wins.
Rank bestRank(const collapse::Game& game, const Objective& objective, std::map<std::string, Rank>& known)
{
    if (game.status() != Status::Playing)
        return objective.rank(totalsOf(game));
    const std::string key =
        join(game.board(), "") + std::to_string(game.score()) + ' ' + std::to_string(game.counters().moves);
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    Rank best;
    for (const Move move : game.legalMoves()) {
        collapse::Game next = game;
        must(next.play(move));
        best = std::max(best, bestRank(next, objective, known));
    }
    if (best.meetsGoals && (!game.hopelessTiles().empty() || isOutOfReach(searchProblemOf(game))))
        throw std::runtime_error("a win from the hopeless " + key);
    return known[key] = best;
}

SearchProblem problemOn(const Tiles& tiles, const Json::List& goals)
{
    return searchProblemOf(startOf(
        must(mode().check({.rows = rowsOf(tiles), .fields = {{"goals", goals}}}, goalsRulesVersion))));
}

/// Its one evaluator only wants few tiles left.
const Objective blindObjective{.criterion = Objective::Criterion::AnyWin};

/// The fewest clicks in which a narrow beam wins, with any of the evaluators of `guide`.
std::optional<int> clicksToWin(const SearchProblem& problem, const Objective& guide)
{
    std::optional<int> fewest;
    for (const auto& evaluator : networkEvaluators(guide, referenceNetworks())) {
        const Budget budget;
        Meter meter(budget);
        const BeamResult result = searchBeam(problem, *evaluator, {}, {.width = 8}, meter);
        if (result.improvement && result.improvement->rank.meetsGoals) {
            const auto clicks = static_cast<int>(result.improvement->clicks.size());
            fewest = std::min(clicks, fewest.value_or(clicks));
        }
    }
    return fewest;
}

} // namespace

/// Chicks, and the colour that is saved for last.
class CollapseGoalsTest : public QObject {
    Q_OBJECT

private slots:
    void aChickIsFreeOnTheFloorAndTheBoardSettlesAfterIt()
    {
        const LevelPtr level = levelOf(packText("1../c.c/c22/003"));
        const Replayed first = played(level, "1,4");
        QCOMPARE(boardOf(*first.game), "...|..c|..2|123");
        QCOMPARE(detailOf(*first.game, "chicks"), "1");
        QCOMPARE(detailOf(*first.game, "freed"), "2");
        QCOMPARE(detailOf(*first.game, "left"), "4");
        QCOMPARE(first.game->status(), Status::Lost);
        QCOMPARE(played(level, "1,2").error.value().code, ErrorCode::ChickClicked);
        // Its column closes when it has left, and under the slide rules it moves with its row.
        QCOMPARE(boardOf(*played(levelOf(packText("c.c/011/022")), "1,2").game), ".c.|11.|22.");
        QCOMPARE(boardOf(*played(levelOf(packText("0c/12", "'rules': 'slide'")), "1,1").game), "c.|12");
    }

    void aRescueEndsWithTheLastChickHasNoBonusAndRanksByClicks()
    {
        const LevelPtr level = levelOf(packText("c..../00111", "'par': 1"));
        const Replayed quick = played(level, "1,2");
        QVERIFY(quick.wins());
        QCOMPARE(quick.game->counters().measured, 0);
        QCOMPARE(level->ranking(), Metric::Moves);
        QCOMPARE(level->stars(quick.game->counters()), 3);
        QCOMPARE(level->stars(played(level, "3,2 1,2").game->counters()), 2);
    }

    void chicksMustBeFreedBesideAnyOtherGoal()
    {
        const LevelPtr clear = levelOf(packText("c..../00111", "'goals': [{'left': 0}]"));
        QCOMPARE(played(clear, "1,2").game->status(), Status::Playing);
        QCOMPARE(played(clear, "1,2 1,2").game->counters().measured, 1001);
        QCOMPARE(played(levelOf(packText("c.../0111", "'goals': [{'left': 1}]")), "2,2").game->status(),
                 Status::Lost);
    }

    void aSavedColourSleepsUntilTheOthersHaveGone()
    {
        const LevelPtr level = levelOf(packText("0110/0220", "'goals': [{'last': 0}]"));
        QCOMPARE(played(level, "1,1").error.value().code, ErrorCode::ColorAsleep);
        collapse::Game game = startOf(level);
        QCOMPARE(game.legalMoves().size(), 2U);
        QVERIFY(!must(game.click({1, 0})).wakes);
        QCOMPARE(detailOf(game, "asleep"), "true");
        QVERIFY(must(game.click({1, 1})).wakes);
        QCOMPARE(detailOf(game, "asleep"), "false");
        QCOMPARE(must(game.click({0, 0})).cleared.size(), 4U);
        QCOMPARE(game.status(), Status::Won);
    }

    void tilesThatSleepersKeepApartAreHopeless()
    {
        QCOMPARE(startOf(levelOf(packText("1001/2002/2002", "'goals': [{'last': 0}]"))).hopelessTiles(),
                 (std::vector<Cell>{{0, 0}, {3, 0}}));
        QVERIFY(startOf(levelOf(packText("1001/2002/2002"))).hopelessTiles().empty());
        QCOMPARE(startOf(levelOf(packText("c../123/000"))).hopelessTiles(), (std::vector<Cell>{{0, 1}}));
    }

    void aBadLevelSaysWhereAndWhy()
    {
        VERIFY_HAS(problemOf(packText(".c/00", {}, 1)), "row 1, column 2");
        VERIFY_HAS(problemOf(packText(".c/00", {}, 1)), "\"rulesVersion\": 2");
        VERIFY_HAS(problemOf(packText("00", "'goals': [{'last': 0}]", 1)), "goals.last");
        VERIFY_HAS(problemOf(packText("00", "'goals': [{'last': 0}]", 1)), "\"rulesVersion\": 2");
        VERIFY_HAS(problemOf(packText("00c")), "column 3: a chick cannot start in the bottom row");
        VERIFY_HAS(problemOf(packText("..c/00.")), "floats");
        VERIFY_HAS(problemOf(packText("00", "'goals': [{'last': 3}]")), "no tile of colour 3");
        VERIFY_HAS(problemOf(packText("00", "'goals': [{'last': 10}]")), "goals.last");
        VERIFY_HAS(problemOf(packText("0011", "'goals': [{'last': 0}, {'last': 1}]")), "only one colour");
    }

    void whatHasNeitherKeepsItsIdAndItsRulesVersion()
    {
        QCOMPARE(levelOf(packText("0011"))->id(), levelOf(packText("0011", {}, 1))->id());
        QVERIFY(levelOf(packText("0011"))->id() != levelOf(packText("0011", "'goals': [{'last': 0}]"))->id());
        QCOMPARE(levelOf("0011\n")->rulesVersion(), 1);
        QCOMPARE(runLevel({})->rulesVersion(), 1);
        QCOMPARE(freeLevel({{4, 4}}, {}, {})->rulesVersion(), 1);
        // A run deals plain boards, whatever the level.
        const LevelPtr level = levelOf(packText("c011/0022/1122", "'goals': [{'last': 0}]"));
        const auto run = dynamic_cast<const collapse::Game&>(*level->start(defaultSeed, popStarRun));
        QVERIFY(run.chicksLeft() == 0 && !run.asleep());
    }

    void everyKernelPlaysAsTheRulesDoAndNothingVanishes()
    {
        Random random(defaultSeed);
        constexpr std::array<Size, 5> sizes{{{6, 5}, {16, 4}, {18, 4}, {3, 18}, {34, 3}}};
        int freed = 0;
        for (int round = 0; round < 120; ++round) {
            collapse::Game game = startOf(
                randomLevel(sizes[round % 5], 2 + (round % 3 / 2), static_cast<RuleSet>(round % 4), random));
            PackedBoard board = pack(game.tiles(), game.setup().rules, game.goalRules(),
                                     round < 60 ? InstructionSet::Portable : fastestInstructionSet());
            while (game.status() == Status::Playing) {
                const int tiles = game.tilesLeft();
                std::vector<Successor> clicks(tiles);
                std::vector<Word> boards(tiles * board.words.size());
                const int count = board.kernel->expand(board.rules, board.words.data(), tiles, 0, 0,
                                                       clicks.data(), boards.data());
                QCOMPARE(count, std::ssize(game.legalMoves()));
                const Successor click = clicks[random.below(count)];
                QCOMPARE(std::ssize(must(game.click(board.cellAt(click.bit))).cleared), click.tiles);
                board.kernel->play(board.rules, board.words.data(), click.bit, board.words.data());
                QCOMPARE(click.ends, isFinalBoard(game.setup().rules, game.goalRules(), game.tiles()));
                QCOMPARE(countTiles(game.tiles()), tiles - click.tiles);
                QCOMPARE(std::ssize(chickCells(game.tiles())), game.chicksLeft());
                QCOMPARE(board.chicksOn(board.words.data()).count, game.chicksLeft());
                QVERIFY(game.board().back().find(chickSymbol) == std::string::npos);
            }
            freed += game.setup().chicks - game.chicksLeft();
        }
        QVERIFY(freed > 50);
    }

    void smallBoardsAreSolvedExactlyAndUnsolvableIsProved()
    {
        Random random(Seed{2});
        std::array<int, 2> winnable{};
        for (int round = 0; round < 300; ++round) {
            const auto rules = static_cast<RuleSet>(round % 4);
            const LevelPtr level = randomLevel(rules == RuleSet::Slide ? Size{3, 3} : Size{5, 4},
                                               2 + random.below(2), rules, random);
            const SearchProblem problem = searchProblemOf(startOf(level));
            std::map<std::string, Rank> known;
            const Rank best = bestRank(startOf(level), problem.objective, known);

            const Answer answer = solver().solve(level, defaultSeed, {.work = 5'000'000});
            const Replayed found = replay({level, Variant::plain, defaultSeed, answer.moves});
            const std::string name = level->canonicalText();
            QVERIFY2(!found.error && found.wins() == best.meetsGoals, name.c_str());
            QVERIFY2(problem.objective.rank(totalsOf(dynamic_cast<const collapse::Game&>(*found.game))) ==
                         best,
                     name.c_str());
            QVERIFY2((answer.verdict == Answer::Verdict::Unsolvable) == !best.meetsGoals, name.c_str());
            QVERIFY2(canBeWon(problem, 5'000'000) == best.meetsGoals, name.c_str());
            ++winnable[best.meetsGoals ? 1 : 0];
        }
        QVERIFY(winnable[0] > 60 && winnable[1] > 60);
    }

    void aSearchThatRunsOutProvesNothing()
    {
        Random random(Seed{4});
        Tiles tiles = dealTiles({15, 15}, 8, random);
        for (int x = 0; x < 15; ++x)
            tiles[{x, 0}] = chick;
        const LevelPtr level = must(mode().check({.rows = rowsOf(tiles)}, goalsRulesVersion));
        QCOMPARE(solver().solve(level, defaultSeed, {.work = 100}).verdict, Answer::Verdict::GaveUp);
        QVERIFY(!canBeWon(searchProblemOf(startOf(level)), 100).has_value());
    }

    void aBeamThatSeesTheChicksNeedsFewerClicks()
    {
        Random random(Seed{3});
        int seeing = 0;
        int blind = 0;
        for (int round = 0; round < 30; ++round) {
            Tiles tiles = dealTiles({9, 8}, 4, random);
            for (const int x : {1, 4, 7})
                tiles[{x, 0}] = chick;
            const SearchProblem problem = problemOn(tiles, {});
            const std::optional<int> withSight = clicksToWin(problem, problem.objective);
            const std::optional<int> without = clicksToWin(problem, blindObjective);
            seeing += without ? withSight.value_or(tiles.size().area()) : 0;
            blind += without.value_or(0);
        }
        QVERIFY2(blind > 300 && 100 * seeing < 85 * blind,
                 qPrintable(QString("%1 against %2").arg(seeing).arg(blind)));
    }

    void aBeamThatSeesTheSleepersWinsOftener()
    {
        Random random(Seed{3});
        int seeing = 0;
        int blind = 0;
        for (int round = 0; round < 100; ++round) {
            Tiles tiles = dealTiles({9, 8}, 3, random);
            for (const int x : {1, 4, 7})
                tiles[{x, 7}] = tiles[{x, 6}] = colorAt(3);
            SearchProblem problem = problemOn(tiles, {Json::Object{{"last", 3}}});
            problem.objective.criterion = Objective::Criterion::AnyWin;
            seeing += clicksToWin(problem, problem.objective) ? 1 : 0;
            blind += clicksToWin(problem, blindObjective) ? 1 : 0;
        }
        QVERIFY2(blind > 0 && 2 * seeing > 3 * blind,
                 qPrintable(QString("%1 against %2").arg(seeing).arg(blind)));
    }

    void theRatingGoesByTheGoal()
    {
        const auto difficulty = [](const QString& rows, const QString& keys = {}) {
            return rater().rate(levelOf(packText(rows, keys)), 50, {}).difficulty;
        };
        QCOMPARE(difficulty("c../001"), 0);
        QCOMPARE(difficulty("..c/001"), 100);
        QCOMPARE(difficulty("1001", "'goals': [{'last': 1}]"), 0);
        QCOMPARE(difficulty("1001", "'goals': [{'last': 0}]"), 100);
    }
};

TERCET_TEST(CollapseGoalsTest)

} // namespace collapsegoalstest

#include "collapsegoalstest.moc"

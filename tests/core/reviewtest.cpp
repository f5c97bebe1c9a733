#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/collapse/deal.h"
#include "core/collapse/game.h"
#include "core/game/survey.h"
#include "core/match3/game.h"
#include "core/sokoban/game.h"
#include "tests/support/samples.h"

#include <deque>
#include <map>
#include <set>

namespace reviewtest {

using namespace tercet;
using namespace tercet::test;
using Verdict = Decision::Verdict;

namespace {

const Reviewer& reviewerFor(const LevelPtr& level)
{
    return *solversFor(level->mode()).reviewer;
}

/// The reviews of these tests settle long before it.
Budget ample()
{
    return {Budget::Clock::now() + std::chrono::minutes(10), 2};
}

Review reviewOf(const Record& game)
{
    return reviewGame(reviewerFor(game.level), {game}, ample());
}

Review reviewOf(const std::string& level, const std::string& moves)
{
    const Replayed game = played(levelOf(level), moves);
    if (game.error)
        failWith(*game.error);
    return reviewOf(game.record);
}

Record randomGame(const LevelPtr& level, Random& random, int decisions)
{
    Record record{level};
    std::unique_ptr<Game> game = level->start(record.seed, record.variant);
    for (int i = 0; i < decisions && game->status() == Status::Playing; ++i) {
        const std::vector<Moves> choices = reviewerFor(level).choicesIn(*game);
        if (choices.empty())
            break;
        const Moves& chosen = choices[random.below(static_cast<int>(choices.size()))];
        record.moves.insert(record.moves.end(), chosen.begin(), chosen.end());
        game = gameAfter(*game, chosen);
    }
    return record;
}

/// By the rules alone, over single steps: a search in which only pushes have a length.
std::optional<int> fewestPushes(const Game& start)
{
    std::deque<std::pair<std::unique_ptr<Game>, int>> open;
    open.emplace_back(start.clone(), 0);
    std::set<Rows> seen;
    while (!open.empty()) {
        const auto [game, pushes] = std::move(open.front());
        open.pop_front();
        if (game->status() == Status::Won)
            return pushes;
        if (!seen.insert(game->board()).second)
            continue;
        for (const Direction direction : allDirections) {
            std::unique_ptr<Game> next = game->clone();
            if (!next->play(sokoban::walkMove(direction)))
                continue;
            if (next->counters().measured > game->counters().measured)
                open.emplace_back(std::move(next), pushes + 1);
            else
                open.emplace_front(std::move(next), pushes);
        }
    }
    return std::nullopt;
}

struct BestEnding {
    Score score = std::numeric_limits<Score>::min();
    bool canWin = false;
    /// Of the wins.
    int fewestClicks = std::numeric_limits<int>::max();
};

/// By trying every game.
BestEnding bestEnding(const Game& game)
{
    const bool isWon = game.status() == Status::Won;
    BestEnding best;
    if (game.status() != Status::Playing)
        return {game.counters().measured, isWon, isWon ? game.counters().moves : best.fewestClicks};
    for (const Move move : dynamic_cast<const collapse::Game&>(game).legalMoves()) {
        const BestEnding next = bestEnding(*gameAfter(game, {&move, 1}));
        best = {std::max(best.score, next.score), best.canWin || next.canWin,
                std::min(best.fewestClicks, next.fewestClicks)};
    }
    return best;
}

std::unique_ptr<Game> gameAt(const Record& record, int cursor)
{
    return gameAfter(*record.level->start(record.seed, record.variant),
                     std::span(record.moves).first(cursor));
}

void checkPush(const Record& game, const Decision& decision)
{
    const std::unique_ptr<Game> start = gameAt(game, decision.first);
    const std::optional<int> before = fewestPushes(*start);
    const std::optional<int> after = fewestPushes(*gameAt(game, decision.end));
    QVERIFY(decision.isProved);
    QCOMPARE(decision.isWinnable, after.has_value());
    QCOMPARE(decision.loss, after ? std::optional<Score>(1 + *after - before.value()) : std::nullopt);
    QCOMPARE(decision.verdict == Verdict::Blunder, before && !after);
    QCOMPARE(decision.best.empty(), !before);
    if (before)
        QCOMPARE(fewestPushes(*gameAfter(*start, decision.best)), *before - 1);
}

void checkClick(const Record& game, const Decision& decision)
{
    const std::unique_ptr<Game> start = gameAt(game, decision.first);
    const BestEnding before = bestEnding(*start);
    const BestEnding after = bestEnding(*gameAt(game, decision.end));
    const BestEnding ofBest = bestEnding(*gameAfter(*start, decision.best));
    QVERIFY(decision.isProved);
    QCOMPARE(decision.isWinnable, after.canWin);
    QCOMPARE(decision.verdict == Verdict::Blunder, before.canWin && !after.canWin);
    if (game.level->ranking() == Metric::Moves) {
        QCOMPARE(decision.loss, after.canWin ? std::optional<Score>(after.fewestClicks - before.fewestClicks)
                                             : std::nullopt);
        QCOMPARE(ofBest.fewestClicks, before.fewestClicks);
    } else {
        QCOMPARE(decision.loss, before.score - after.score);
        QVERIFY(decision.verdict == Verdict::Blunder ? ofBest.canWin : ofBest.score == before.score);
    }
}

QString reasonOfWorst(const Review& review)
{
    return review.decisions[review.worstMistake().value()].reason.text.text;
}

/// `keys` has apostrophes for quotation marks.
std::string levelText(std::string_view mode, std::string keys)
{
    std::ranges::replace(keys, '\'', '"');
    return jsonPack(mode, keys);
}

/// Its swap 3,2u makes a rainbow, and 2,4u only a row of three.
std::string rainbowLevel(int seed)
{
    return levelText(
        "match3",
        "'tiles': ['11311', '23142', '02034', '40242', '03413'], 'colors': 5, 'moves': 2, 'seed': " +
            std::to_string(seed) + ", 'goals': [{'score': 700}]");
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void smallSokobanLevelsAreReviewedAsAnExhaustiveSearchWould()
    {
        Random random(defaultSeed);
        std::map<Verdict, int> counts;
        for (const char* const board : {"#######\n#     #\n# $ $ #\n#  .. #\n#@    #\n#######\n",
                                        "######\n#  . #\n# $#  \n#  $@#\n#.   #\n######\n",
                                        "#######\n#     #\n#  *  #\n#@    #\n#######\n",
                                        "#######\n#.   ##\n# $   #\n#  *  #\n##  @ #\n#######\n"}) {
            for (int round = 0; round < 5; ++round) {
                const Record game = randomGame(levelOf(board), random, 4);
                for (const Decision& decision : reviewOf(game).decisions) {
                    checkPush(game, decision);
                    ++counts[decision.verdict];
                }
            }
        }
        QVERIFY(counts[Verdict::Best] > 3 && counts[Verdict::Slip] > 3 && counts[Verdict::Blunder] > 3);
    }

    void smallCollapseBoardsAreReviewedAsAnExhaustiveSearchWould()
    {
        Random random(defaultSeed);
        std::map<Verdict, int> counts;
        for (int round = 0; round < 60; ++round) {
            const std::string rules = collapse::ruleSetNames()[round % 4];
            const Size size = rules == "slide" ? Size{3, 3} : Size{5, 4};
            const std::string rows = join(collapse::rowsOf(collapse::dealTiles(size, 3, random)), "', '");
            const Record game = randomGame(
                levelOf(levelText("collapse", "'tiles': ['" + rows + "'], 'rules': '" + rules + "'")), random,
                2 + (round % 7));
            for (const Decision& decision : reviewOf(game).decisions) {
                checkClick(game, decision);
                ++counts[decision.verdict];
            }
        }
        QVERIFY(counts[Verdict::Best] > 10 && counts[Verdict::Slip] > 10 && counts[Verdict::Blunder] > 5);
    }

    void aLostSokobanLevelGetsItsReason()
    {
        const std::string room = "#######\n#     #\n# $ $ #\n#  .. #\n#@    #\n#######\n";
        VERIFY_HAS(reasonOfWorst(reviewOf(room, "ruU")), "only slide sideways");
        VERIFY_HAS(reasonOfWorst(reviewOf(room, "rruuL")), "only slide up or down");
        VERIFY_HAS(reasonOfWorst(reviewOf("#####\n# $.#\n#  @#\n#   #\n#####\n", "uL")), "corner");
    }

    void aGoalThatHadToBeFilledFirstIsNamed()
    {
        // The lower goal is filled by a push from the upper one.
        const Review review = reviewOf("######\n#.$@ #\n#    #\n#.#$ #\n###  #\n  ####\n", "L");
        QCOMPARE(review.decisions[0].verdict, Verdict::Blunder);
        VERIFY_HAS(reasonOfWorst(review), "had to be filled first");
        QVERIFY(review.decisions[0].reason.cells == (std::vector<Cell>{{1, 3}}));
    }

    void aDetourIsCountedInPushes()
    {
        const Review review = reviewOf("#######\n#     #\n#  $ .#\n#   @ #\n#######\n", "uLulldRRR");
        QCOMPARE(review.moments, std::vector{0});
        QCOMPARE(review.decisions[0].loss, 2);
        VERIFY_HAS(reasonOfWorst(review), "pushed back");
    }

    void aTileThatIsLeftAloneIsNamed()
    {
        const Review review = reviewOf("11221\n", "1,1");
        QCOMPARE(review.decisions[0].verdict, Verdict::Blunder);
        VERIFY_HAS(reasonOfWorst(review), "alone");
        QVERIFY(review.decisions[0].reason.cells == (std::vector<Cell>{{4, 0}}));
        QCOMPARE(review.decisions[0].reason.color, colorAt(1));
    }

    void aMatchThreeReviewNeverSeesTheRefills()
    {
        std::set<Rows> boardsAfter;
        std::set<std::pair<Moves, Score>> opinions;
        for (int seed = 1; seed <= 4; ++seed) {
            const Record game = played(levelOf(rainbowLevel(seed)), "2,4u").record;
            const Decision decision = reviewOf(game).decisions.at(0);
            boardsAfter.insert(gameAt(game, 1)->board());
            opinions.emplace(decision.best, decision.loss.value());
            QCOMPARE(decision.verdict, Verdict::Slip);
            QVERIFY(!decision.isProved);
            QVERIFY(decision.isWinnable != false);
            QCOMPARE(decision.reason.subject.text, "a rainbow");
        }
        QCOMPARE(boardsAfter.size(), 4U);
        QCOMPARE(opinions.size(), 1U);
    }

    void theBestSwapIsNoSlipWhateverFallsIn()
    {
        std::set<Score> lucks;
        for (int seed = 1; seed <= 8; ++seed) {
            const Decision decision = reviewOf(rainbowLevel(seed), "3,2u").decisions.at(0);
            QCOMPARE(decision.verdict, Verdict::Best);
            lucks.insert(decision.luck.value());
        }
        QVERIFY(*lucks.begin() < 0 && *lucks.rbegin() > 0);
    }

    void aMatchThreePuzzleIsProved()
    {
        int blunders = 0;
        for (int index = 0; index < journeySize("match3") && blunders < 2; ++index) {
            const LevelPtr level = bundledLevel("match3", index);
            if (!dynamic_cast<const match3::Level&>(*level).setup().isPuzzle())
                continue;
            for (const auto& [sketch, decision] : reviewFirstMoves(reviewerFor(level), {level}, ample())) {
                QVERIFY(decision.isProved);
                QCOMPARE(decision.loss, decision.isWinnable == true ? 0 : 100);
                blunders += decision.verdict == Verdict::Blunder ? 1 : 0;
            }
        }
        QVERIFY(blunders >= 2);
    }

    void withoutTimeNothingFalseIsClaimed()
    {
        Random random(defaultSeed);
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            for (int index = 5; index < journeySize(mode); index += 23) {
                const LevelPtr level = bundledLevel(mode, index);
                const Record game = randomGame(level, random, 6);
                const Review review = reviewGame(reviewerFor(level), {game}, {Budget::Clock::now()});
                QVERIFY(review.wasWinnable != false);
                QVERIFY(!review.decisions.empty());
                QCOMPARE(review.decisions.back().end, static_cast<int>(game.moves.size()));
                for (const Decision& decision : review.decisions)
                    QVERIFY(!decision.isProved || decision.isWinnable);
            }
        }
    }

    void everyVariantOfEveryModeCanBeReviewed()
    {
        Random random(defaultSeed);
        for (const char* const mode : {"match3", "sokoban", "collapse"}) {
            const LevelPtr level = bundledLevel(mode, 3);
            for (const Variant variant : level->mode().variants()) {
                Replayed game = replay({level, variant});
                while (game.record.moves.size() < 12) {
                    const std::optional<Move> move = randomMove(*game.game, random);
                    if (!move)
                        break;
                    game.record.moves.push_back(must(game.game->play(*move)));
                }
                const Review review = reviewGame(reviewerFor(level), {game.record},
                                                 {Budget::Clock::now() + std::chrono::milliseconds(150), 2});
                QCOMPARE(std::ssize(review.decisions),
                         std::ranges::count_if(game.record.moves, [&](Move move) {
                             return reviewerFor(level).isDecision(move);
                         }));
                for (const Decision& decision : review.decisions) {
                    Record better = game.record;
                    better.moves.resize(decision.first);
                    better.moves.insert(better.moves.end(), decision.best.begin(), decision.best.end());
                    QVERIFY(!replay(better).error);
                }
            }
        }
    }

    void theFloorThatAWinNeverUsesIsFound()
    {
        const LevelPtr level = levelOf("######\n#@$ .#\n## ###\n######\n");
        QVERIFY(reviewerFor(level).unusedCells(played(level, "RR").record) == (std::vector<Cell>{{2, 2}}));
    }
};

TERCET_TEST(ReviewTest)

} // namespace reviewtest

#include "reviewtest.moc"

#include "core/match3/rating.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/solver.h"
#include "core/match3/solver/strongbot.h"
#include "core/match3/variants.h"
#include "tests/bench/match3signature.h"
#include "tests/support/gemevents.h"
#include "tests/support/gems.h"

namespace match3propertiestest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::match3;
using namespace std::chrono_literals;

namespace {

/// A random shape with random layers. Empty if that happens to be no playable level.
LevelPtr randomLevel(Random& random)
{
    const Size size{3 + random.below(8), 3 + random.below(8)};
    const int clutter = 12 + random.below(60);
    Rows tiles = rowsOf(size, [&](Cell cell) {
        const int pick = random.below(clutter);
        return pick < 7 && cell.y + 1 < size.height ? "##abm*i"[pick] : '?';
    });
    const auto layer = [&](std::string_view symbols, std::string_view on) {
        return rowsOf(size, [&](Cell cell) {
            const int pick = random.below(clutter);
            return pick < std::ssize(symbols) && on.find(tiles[cell.y][cell.x]) != std::string_view::npos
                       ? symbols[pick]
                       : '.';
        });
    };
    std::vector<std::string> specials{"striped", "wrapped", "rainbow", "flyer"};
    random.shuffle(specials);
    specials.resize(random.below(5));
    const Json::Object level{
        {"tiles", tiles},
        {"marks", layer("-|wfxx", "?")},
        {"ice", layer("1122", "?abm")},
        {"colors", 3 + random.below(5)},
        {"specials", specials},
        {"moves", 25},
        {"cascade", 1 + random.below(50)},
        {"goals", Json::List{Json::Object{{"items", 1 + random.below(4)}}, Json::Object{{"score", 500}}}}};
    return checkLevel(packOf(writeJson(
                          Json::Object{{"tercet", 1}, {"mode", "match3"}, {"levels", Json::List{level}}})),
                      0)
        .value_or(nullptr);
}

/// An empty cell is reachable if the top, or a loose tile, is straight above it or a loose tile is diagonally
/// above it.
bool hasReachableGap(const Board& board)
{
    for (const Cell cell : board.cellsWhere([](Tile tile) { return tile.isEmpty(); })) {
        Cell above = cell + Direction::Up;
        while (above.y >= 0 && (board[above].isHole() || board[above].isEmpty()))
            --above.y;
        if (above.y < 0 || board[above].isLoose() || board[cell + Cell{-1, -1}].isLoose() ||
            board[cell + Cell{1, -1}].isLoose())
            return true;
    }
    return false;
}

match3::Game startOf(const LevelPtr& level, int seed)
{
    return dynamic_cast<const match3::Game&>(
        *level->start(Seed{static_cast<std::uint32_t>(seed)}, Variant::plain));
}

Budget ampleBudget()
{
    return {std::chrono::steady_clock::now() + 5min, 2};
}

} // namespace

class Match3PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveSettlesAndItsEventsTellAllThatHappened()
    {
        Random random(Seed{6});
        int moves = 0;
        int reshuffles = 0;
        int finales = 0;
        for (int round = 0; round < 700; ++round) {
            const LevelPtr level = randomLevel(random);
            if (!level)
                continue;
            match3::Game game = startOf(level, round);
            for (; game.status() == Status::Playing; ++moves) {
                QVERIFY2(!hasReadyMatch(game.tiles(), game.setup().specials.flyer) &&
                             !hasReachableGap(game.tiles()),
                         qPrintable(boardOf(game)));
                const Moves legal = game.legalMoves();
                QVERIFY(!legal.empty() && legal == swapsByTrying(game));

                Action action = unpack(legal[random.below(static_cast<int>(legal.size()))]);
                if (random.below(8) == 0)
                    action = {
                        boosterKinds[random.below(3)], {random.below(3), random.below(3)}, Direction::Down};
                Board board = game.tiles();
                const Score before = game.tally().score;
                const Result<Events> events = game.act(action);
                QVERIFY(events || action.isBooster());
                QVERIFY(applyEvents(board, events.value_or(Events{})) && board == game.tiles());
                if (!events)
                    continue;
                Score points = 0;
                for (const auto& waves : {events->waves, events->finale}) {
                    for (const Wave& wave : waves)
                        points += wave.points;
                }
                QCOMPARE(game.tally().score, before + points);
                reshuffles += events->reshuffled.empty() ? 0 : 1;
                finales += events->finale.empty() ? 0 : 1;
            }
            QVERIFY(!hasReadyMatch(game.tiles(), game.setup().specials.flyer) &&
                    !hasReachableGap(game.tiles()));
        }
        qInfo("%d moves, %d reshuffles, %d finales", moves, reshuffles, finales);
        QVERIFY(moves > 3000 && reshuffles > 50 && finales > 50);
    }

    void theLargestBoardOfThreeColoursStopsAtTheCascadeLimit()
    {
        match3::Game game = gemGame(QStringList(32, QString(32, '?')).join('/'), {}, match3::endlessPlay);
        std::size_t longest = 0;
        for (int i = 0; i < 5; ++i)
            longest = std::max(longest, must(game.act(unpack(game.legalMoves().back()))).waves.size());
        QVERIFY(longest >= 50 && longest <= 55);
        QVERIFY(!hasReadyMatch(game.tiles(), false));
    }

    void evenATinyBoardStartsWithAMove()
    {
        for (const char* const board : {"????", "?#/??/?#", "0??1/#??#"}) {
            const LevelPtr level = levelOf(gemPack(board, "'colors': 10"));
            for (int seed = 0; seed < 200; ++seed)
                QVERIFY(!startOf(level, seed).legalMoves().empty() &&
                        !hasReadyMatch(startOf(level, seed).tiles(), false));
        }
    }

    void theBotCannotSeeTheComingRefills()
    {
        // Two games with the same board, whose refills will differ.
        const match3::Game game = startOf(bundledLevel("match3", 5), 1);
        const auto twin = dynamic_cast<const match3::Game&>(*game.clone())
                              .determinized(Seed{99}, match3::Game::Lookahead::WholeMove);
        for (const Policy policy : {chooseCasually, chooseStrongly}) {
            for (std::uint32_t seed = 0; seed < 10; ++seed) {
                Random first{Seed{seed}};
                Random second{Seed{seed}};
                QCOMPARE(policy(game, first), policy(twin, second));
            }
        }
    }

    void strongBeatsCasualAndCasualBeatsRandomPlay()
    {
        const LevelPtr level =
            levelOf(gemPack(QStringList(7, "???????").join('/'),
                            "'colors': 5, 'moves': 14, 'goals': [{'clear': 'ice'}], 'ice': "
                            "['.......', '.11111.', '.11111.', '.11111.', '.11111.', '.11111.', '.......']"));
        std::array<int, 3> wins{};
        const std::array<Policy, 3> policies{chooseRandomly, chooseCasually, chooseStrongly};
        for (std::size_t bot = 0; bot < policies.size(); ++bot) {
            for (int seed = 0; seed < 60; ++seed) {
                match3::Game game = startOf(level, seed);
                Random random(defaultSeed);
                playOut(game, policies[bot], random, 100);
                wins[bot] += game.status() == Status::Won ? 1 : 0;
            }
        }
        qInfo("wins of 60: %d random, %d casual, %d strong", wins[0], wins[1], wins[2]);
        QVERIFY(wins[0] + 10 <= wins[1] && wins[1] + 5 <= wins[2]);
    }

    void aRatingFollowsTheLimitAndNotTheThreads()
    {
        const auto rate = [](int moves, int threads) {
            const QString keys =
                QString("'colors': 5, 'goals': [{'collect': 30, 'color': 0}], 'moves': %1").arg(moves);
            return rater().rate(levelOf(gemPack(QStringList(7, "???????").join('/'), keys)), 60,
                                {.threads = threads});
        };
        QCOMPARE(Json(rate(10, 1).details), Json(rate(10, 3).details));
        QVERIFY(rate(3, 2).difficulty > 90 && rate(40, 2).difficulty < 10);
        QCOMPARE(*find(rate(40, 2).details, "winRate"), Json(1.0));
    }

    /// It changes only when a search is meant to change. `bench-match3 --signature` prints the new one.
    void theSignatureIsUnchanged()
    {
        QCOMPARE(QString::fromStdString(match3Signature(bundledPacks())),
                 "random bot: work 266, wins 0, b955fbeb\n"
                 "casual bot: work 203, wins 9, b064aa2c\n"
                 "strong bot: work 138, wins 10, 0cbc7206\n"
                 "solver: work 2879, wins 12, 98b96fde\n"
                 "solver in six moves: work 53359, wins 9, 1dc93b55\n");
    }

    void theSolverProvesWinsAndLossesAndElseGivesUp()
    {
        const LevelPtr level = bundledLevel("match3", 10);
        const Replayed proof =
            replay({level, Variant::plain, Seed{5}, solver().solve(level, Seed{5}, ampleBudget()).moves});
        QVERIFY(proof.wins());

        QCOMPARE(solver()
                     .solve(levelOf(gemPack("__0__/00___/_____", "'moves': 2")), defaultSeed, ampleBudget())
                     .verdict,
                 Answer::Verdict::Unsolvable);
        QCOMPARE(solver().solve(level, defaultSeed, {.deadline = {}}).verdict, Answer::Verdict::GaveUp);
        Budget cramped = ampleBudget();
        cramped.memoryBytes = 1;
        QCOMPARE(solver()
                     .solve(levelOf(gemPack(QStringList(6, "??????").join('/'), "'colors': 6, 'moves': 3")),
                            defaultSeed, cramped)
                     .verdict,
                 Answer::Verdict::GaveUp);
    }
};

TERCET_TEST(Match3PropertiesTest)

} // namespace match3propertiestest

#include "match3propertiestest.moc"

#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/sokoban/analysis/deadlocks/deadlockexplainer.h"
#include "core/sokoban/game.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/variants.h"
#include "tests/support/samples.h"

#include <QDirIterator>

#include <map>
#include <set>

namespace sokobansearchtest {

using namespace tercet;
using namespace tercet::test;
using sokoban::Deadlock;

namespace {

sokoban::Game gameOf(const LevelPtr& level, Variant variant = Variant::plain)
{
    return dynamic_cast<const sokoban::Game&>(*level->start(defaultSeed, variant));
}

/// An open rectangle with scattered walls.
LevelPtr randomLevel(Random& random, Size size, int boxes)
{
    while (true) {
        Rows rows = rowsOf(size, [&](Cell /*cell*/) { return random.below(5) == 0 ? '#' : '-'; });
        const auto put = [&](std::string_view from, std::string_view to) {
            char& symbol = rows[random.below(size.height)][random.below(size.width)];
            if (const std::size_t found = from.find(symbol); found != std::string_view::npos)
                symbol = to[found];
        };
        for (int i = 0; i < boxes; ++i) {
            put("-$", ".*");
            put("-.", "$*");
        }
        put("-.", "@+");
        if (const Result<LevelPtr> level = sokoban::mode().check({.rows = rows}, 1))
            return *level;
    }
}

/// Every position that single steps lead to, and whether a win can be reached from it.
std::vector<std::pair<sokoban::Game, bool>> explore(const LevelPtr& level)
{
    // The level must have at most 32 cells.
    const auto keyOf = [](const sokoban::Game& game) {
        std::uint64_t key = game.status() == Status::Won ? 1 : 0;
        const Cell keeper = game.position().keeper;
        key = (key << 16U) + static_cast<std::uint64_t>((keeper.y * 256) + keeper.x);
        for (const Cell cell : game.layout().size())
            key = (key << 1U) + (game.position().boxes[cell] ? 1 : 0);
        return key;
    };
    std::vector<std::pair<sokoban::Game, bool>> nodes{{gameOf(level), false}};
    std::map<std::uint64_t, std::size_t> known{{keyOf(nodes[0].first), 0}};
    std::multimap<std::size_t, std::size_t> cameFrom;
    std::vector<std::size_t> winning;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].first.status() == Status::Won)
            winning.push_back(i);
        for (const Direction direction : allDirections) {
            sokoban::Game next = nodes[i].first;
            if (!next.play(sokoban::walkMove(direction)))
                continue;
            const auto [entry, isNew] = known.try_emplace(keyOf(next), nodes.size());
            if (isNew)
                nodes.emplace_back(next, false);
            cameFrom.emplace(entry->second, i);
        }
    }
    for (std::size_t i = 0; i < winning.size(); ++i) {
        if (std::exchange(nodes[winning[i]].second, true))
            continue;
        for (auto [edge, last] = cameFrom.equal_range(winning[i]); edge != last; ++edge)
            winning.push_back(edge->second);
    }
    return nodes;
}

/// The fewest pushes, and then moves, that bring one box to each square: step by step, without any
/// cleverness.
std::map<Cell, std::pair<int, int>> cheapestTrips(const sokoban::Game& game, Cell start)
{
    const auto open = [&](Cell cell) { return game.layout().isFree(game.position(), cell) || cell == start; };
    std::map<Cell, std::pair<int, int>> cheapest;
    std::set<std::pair<Cell, Cell>> done;
    std::multimap<std::pair<int, int>, std::pair<Cell, Cell>> pending{
        {{0, 0}, {start, game.position().keeper}}};
    while (!pending.empty()) {
        const auto [cost, state] = *pending.begin();
        const auto [box, keeper] = state;
        pending.erase(pending.begin());
        if (!done.insert(state).second)
            continue;
        cheapest.try_emplace(box, cost);
        for (const Direction direction : allDirections) {
            const Cell next = keeper + direction;
            if (open(next) && next != box)
                pending.insert({{cost.first, cost.second + 1}, {box, next}});
            const bool pushes = game.variant() == Variant::plain && next == box && open(box + direction);
            const bool pulls =
                game.variant() == sokoban::reversePlay && keeper - direction == box && open(next);
            if (pushes || pulls)
                pending.insert({{cost.first + 1, cost.second + 1}, {box + direction, next}});
        }
    }
    cheapest.erase(start);
    return cheapest;
}

} // namespace

class SokobanSearchTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfDeadlockIsFoundAndBlamed_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("boxes");
        QTest::newRow("dead square") << "######|#  $ #|#@ . #|######" << 0 << "4,2";
        QTest::newRow("frozen") << "########|#.$$ . #|#@     #|########" << 1 << "3,2 4,2";
        QTest::newRow("two boxes, one goal on their wall")
            << "#########|# $ . $ #|#       #|#@  .   #|#########" << 2 << "3,2 7,2";
        QTest::newRow("a goal walled off by a frozen box")
            << "########|#.**   #|###* $ #|###   @#|########" << 2 << "6,3";
        QTest::newRow("sealed") << "########|#  #   #|#  $   #|##$$ ..#|#    .@#|#      #|########" << 3
                                << "4,3 3,4";
    }

    void eachKindOfDeadlockIsFoundAndBlamed()
    {
        QFETCH(const QString, board);
        QFETCH(const int, kind);
        QFETCH(const QString, boxes);
        const sokoban::Game game = gameOf(levelOf(board.toStdString()));
        const Deadlock deadlock = findDeadlock(game.layout(), game.position()).value();
        QCOMPARE(static_cast<int>(deadlock.kind), kind);
        QStringList blamed;
        for (const Cell cell : std::set(deadlock.boxes.begin(), deadlock.boxes.end()))
            blamed.append(toQt(textOf(cell)));
        QCOMPARE(blamed.join(' '), boxes);
    }

    void deadlocksAgreeWithExhaustiveSearch()
    {
        Random random(Seed{3});
        int winnable = 0;
        int lost = 0;
        std::array<int, 4> found{};
        for (int levels = 0; levels < 64;) {
            const auto nodes = explore(randomLevel(random, {5, 4}, levels % 8 == 0 ? 4 : 2 + (levels % 2)));
            if (!nodes.front().second)
                continue;
            ++levels;
            const sokoban::DeadlockExplainer explainer(nodes.front().first.layout());
            for (const auto& [game, canWin] : nodes) {
                const std::optional<Deadlock> deadlock = explainer.explain(game.position());
                if (canWin && deadlock)
                    QFAIL(qPrintable(boardOf(game)));
                ++(canWin ? winnable : lost);
                if (deadlock)
                    ++found[static_cast<int>(deadlock->kind)];
            }
        }
        qInfo("%d winnable, %d lost; found by kind: %d %d %d %d", winnable, lost, found[0], found[1],
              found[2], found[3]);
        QVERIFY(winnable > 5000);
        QVERIFY(std::ranges::min(found) > 0);
        QVERIFY(found[0] + found[1] + found[2] + found[3] > lost * 9 / 10);
    }

    void noDeadlockAlongAnyKnownSolution()
    {
        NEED_DATA();
        int solutions = 0;
        for (QDirIterator files(dataPath("sokoban"), {"*.sok"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Pack pack = dataPack("sokoban" + files.next().mid(dataPath("sokoban").size()));
            for (int index = 0; index < pack.size(); ++index) {
                for (const StoredGame& stored : pack.levels[index].games) {
                    const Replayed solution = importGame(must(checkLevel(pack, index)), stored).replayed;
                    if (!solution.wins())
                        continue;
                    ++solutions;
                    sokoban::Game game = gameOf(solution.record.level);
                    const sokoban::DeadlockExplainer explainer(game.layout());
                    for (const Move move : solution.record.moves) {
                        if (sokoban::unpack(move).kind == sokoban::Step::Kind::Push &&
                            explainer.explain(game.position()))
                            QFAIL(qPrintable(boardOf(game)));
                        must(game.play(move));
                    }
                }
            }
        }
        QCOMPARE(solutions, 155 + 85 + 193 + 91 + 2);
    }

    void boxTripsAreTheCheapestThatThereAre()
    {
        Random random(Seed{4});
        int trips = 0;
        for (int i = 0; i < 300; ++i) {
            const sokoban::Game game =
                gameOf(randomLevel(random, {8, 7}, 3), i % 2 == 0 ? Variant::plain : sokoban::reversePlay);
            for (const Cell box : game.layout().size()) {
                if (!game.position().boxes[box] || game.position().boxes[game.position().keeper])
                    continue;
                const auto cheapest = cheapestTrips(game, box);
                QCOMPARE(boxReach(game.layout(), game.position(), game.variant(), box).size(),
                         cheapest.size());
                for (const auto& [target, cost] : cheapest) {
                    sokoban::Game after = game;
                    const Moves path =
                        boxPath(game.layout(), game.position(), game.variant(), box, target).value();
                    if (!std::ranges::all_of(path, [&](Move move) { return after.play(move).has_value(); })) {
                        QCOMPARE(after.status(), Status::Won);
                        continue;
                    }
                    QVERIFY(after.position().boxes[target] && !after.position().boxes[box]);
                    QCOMPARE(after.counters(), Counters(cost.second, cost.first));
                    ++trips;
                }
            }
        }
        QVERIFY(trips > 3000);
    }

    void theKeeperWalksTheShortestWayAndNeverThroughABox()
    {
        const sokoban::Game game = gameOf(levelOf("#######\n#@$ . #\n# # ###\n#   # #\n#######"));
        QCOMPARE(sokoban::writeLurd(walkPath(game.layout(), game.position(), {5, 1}).value(), Variant::plain),
                 "ddrruurr");
        QVERIFY(!walkPath(game.layout(), game.position(), {5, 3}));
        QVERIFY(!walkPath(game.layout(), game.position(), {2, 1}));
    }
};

TERCET_TEST(SokobanSearchTest)

} // namespace sokobansearchtest

#include "sokobansearchtest.moc"

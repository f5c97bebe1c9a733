#include "core/base/text.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/level.h"
#include "core/sokoban/solver/bridgehead.h"
#include "core/sokoban/solver/guidedsearch.h"
#include "tests/support/samples.h"

#include <map>
#include <set>

namespace sokobanguidedtest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::sokoban;
using enum SearchDirection;

namespace {

/// A level, and what guided searches need of it.
struct Courses {
    explicit Courses(const Layout& layout)
        : graph(layout.floor),
          grid(graph),
          start(graph.positionOf(layout.start)),
          goals(graph, Forward, graph.squaresOf(layout.goals)),
          starts(graph, Backward, start.boxes),
          meter(unlimited),
          forward(grid, goals, starts, meter),
          backward(grid, starts, goals, meter)
    {
    }

    Course& of(SearchDirection direction) { return direction == Forward ? forward : backward; }

    [[nodiscard]] Squares keepersOf(SearchDirection direction) const
    {
        return direction == Forward ? Squares{start.keeper} : regionsAround(graph, goals.squares());
    }

    [[nodiscard]] std::uint64_t startHash() const
    {
        SearchState state(graph);
        state.load(start.boxes);
        state.placeKeeper(start.keeper);
        return state.hash();
    }

    BoardGraph graph;
    BitGrid grid;
    GraphPosition start;
    Targets goals;
    Targets starts;
    Budget unlimited;
    Meter meter;
    Course forward;
    Course backward;
};

/// Walls at random, and a start that some pulls lead to. With `isShaken` a box is then put anywhere.
Layout randomLayout(Size size, int boxes, bool isShaken, Random& random)
{
    for (;;) {
        Rows rows = rowsOf(size, [&](Cell) { return random.below(5) == 0 ? '#' : ' '; });
        const auto anywhere = [&]() -> char& {
            return rows[random.below(size.height)][random.below(size.width)];
        };
        for (int i = 0; i < boxes; ++i)
            anywhere() = '*';
        anywhere() = '@';
        Result<Layout> layout = readLayout(rows);
        if (!layout)
            continue;
        Position& start = layout->start;
        for (int step = 0; step < 40 * size.area(); ++step) {
            const int side = random.below(4);
            const Cell behind = start.keeper + allDirections[oppositeSide(side)];
            if (!layout->isFree(start, start.keeper + allDirections[side]))
                continue;
            if (start.boxes.valueAt(behind) && random.below(4) != 0) {
                start.boxes[behind] = false;
                start.boxes[start.keeper] = true;
            }
            start.keeper = start.keeper + allDirections[side];
        }
        const Cell from{random.below(size.width), random.below(size.height)};
        const Cell to{random.below(size.width), random.below(size.height)};
        if (isShaken && (!start.boxes[from] || !layout->isFree(start, to) || to == start.keeper))
            continue;
        if (isShaken) {
            start.boxes[from] = false;
            start.boxes[to] = true;
        }
        if (start.boxes != layout->goals)
            return *layout;
    }
}

/// Every position that single pushes lead to from the ends of a course, with no pruning, by its hash.
std::map<std::uint64_t, GraphPosition> everyPosition(const Courses& courses, SearchDirection direction)
{
    std::map<std::uint64_t, GraphPosition> found;
    std::vector<GraphPosition> open;
    for (const SquareId keeper : courses.keepersOf(direction))
        open.push_back({direction == Forward ? courses.start.boxes : courses.goals.squares(), keeper});
    for (SearchState state(courses.graph); !open.empty();) {
        const GraphPosition position = open.back();
        open.pop_back();
        state.load(position.boxes);
        state.placeKeeper(position.keeper);
        if (!found.emplace(state.hash(), position).second)
            continue;
        for (std::size_t push = 0; push < 4 * position.boxes.size(); ++push) {
            const Push made{position.boxes[push / 4], static_cast<Side>(push % 4)};
            if (!state.reach().has(courses.graph.next(made.from, made.side)) ||
                !hasRoom(state, direction, made))
                continue;
            GraphPosition& next = open.emplace_back(position);
            next.boxes[push / 4] = destinationOf(courses.graph, direction, made);
            next.keeper = courses.graph.next(next.boxes[push / 4], made.side);
        }
    }
    return found;
}

bool looksLost(Course& course, const GraphPosition& position, SquareId moved)
{
    PlaneState state(course.graph(), course.grid());
    state.load(position.boxes);
    state.placeKeeper(course.planes(), position.keeper);
    return course.planes().hasNewerSet(state.planes().boxes, course.grid().bitOf(position.keeper), 0) ||
           course.isDeadlock(state, moved) || course.planes().hasDeadCluster(state.planes());
}

void runFor(GuidedSearch& search, int steps)
{
    while (steps > 0 && search.step().kind != Search::StepResult::Kind::Solved)
        --steps;
}

/// Runs a search alone until it is exhausted, or has won. Returns its pushes then.
std::optional<Pushes> runAlone(GuidedSearch& search, std::uint64_t endHash)
{
    for (;;) {
        const auto [kind, node, hash] = search.step();
        if (kind == Search::StepResult::Kind::Exhausted)
            return std::nullopt;
        if (kind == Search::StepResult::Kind::Solved ||
            (kind == Search::StepResult::Kind::NewPosition && hash == endHash))
            return search.tree().pushesOf(node);
    }
}

bool wins(const Courses& courses, const Pushes& pushes)
{
    const std::optional<Moves> moves = movesOf(courses.graph, courses.start, courses.goals.squares(), pushes);
    if (!moves)
        return false;
    SearchState state(courses.graph);
    state.load(courses.start.boxes);
    for (const Push push : pushesOf(courses.graph, courses.start, *moves))
        state.move(push.from, destinationOf(courses.graph, Forward, push));
    return courses.goals.containsAll(state.boxes());
}

/// Compares what the planes and the obstacles say about the start with what the searches square by square do.
void compareWithSquareBySquare(Courses& courses, SearchDirection direction, int& destinations)
{
    const Course& course = courses.of(direction);
    PlaneState planes(courses.graph, courses.grid);
    planes.load(courses.start.boxes);
    planes.placeKeeper(course.planes(), courses.start.keeper);
    SearchState state(courses.graph);
    state.load(courses.start.boxes);
    state.placeKeeper(courses.start.keeper);
    QCOMPARE(planes.hash(), state.hash());
    QCOMPARE(course.planes().countRegions(planes.planes()),
             std::ssize(regionsAround(courses.graph, state.boxes())));

    std::vector<BitWord> frozenPlane(courses.grid.words());
    std::ignore = course.planes().freezes(planes.planes().boxes, frozenPlane.data());
    Squares frozen;
    forEachBit(frozenPlane.data(), courses.grid.words(),
               [&](int bit) { frozen.push_back(courses.grid.squareOf(bit)); });
    QVERIFY(std::ranges::equal(frozen, FreezeDetector(course.targets()).frozenBoxes(state)));

    BoxRoutes routes(course.targets());
    routes.load(planes);
    MacroMoveFinder finder(courses.graph);
    for (const SquareId box : courses.start.boxes) {
        std::set<std::tuple<SquareId, unsigned, int, int>> found;
        for (const BoxRoutes::Destination& place : routes.from(box))
            found.emplace(place.square, place.cut.sides, place.pushes, place.cut.parts);
        decltype(found) expected;
        state.lift(box);
        for (const MacroMoveFinder::Destination& place :
             finder.from(state, direction, box, course.targets().live()))
            expected.emplace(place.square, place.sides, place.pushes,
                             finder.articulationPoints().partsAround(place.square));
        state.put(box);
        QVERIFY(expected.size() > 1 ? found == expected : found.empty());
        destinations += static_cast<int>(found.size());
    }
}

} // namespace

class SokobanGuidedTest : public QObject {
    Q_OBJECT

private slots:
    void planesAndRoutesAgreeWithTheSearchesSquareBySquare()
    {
        Random random(defaultSeed);
        std::set<int> planeSizes;
        int destinations = 0;
        for (const Size size :
             {Size{7, 7}, {13, 12}, {17, 15}, {25, 18}, {62, 12}, {63, 5}, {130, 4}, {70, 60}}) {
            for (int round = 0; round < std::max(1, 4000 / size.area()); ++round) {
                Courses courses(
                    randomLayout(size, std::min(40, size.area() / (4 + random.below(8))), false, random));
                planeSizes.insert(courses.grid.words());
                for (const SearchDirection direction : {Forward, Backward})
                    compareWithSquareBySquare(courses, direction, destinations);
            }
        }
        QVERIFY(std::ranges::equal(planeSizes, BitGrid::planeSizes));
        QVERIFY(destinations > 3000);
    }

    /// The tests see every position of a level, and so learn all that they can from the lost ones.
    void noPositionOnAWayToAWinLooksLost()
    {
        Random random(defaultSeed);
        std::array<int, 2> counts{};
        int sets = 0;
        for (int round = 0; round < 40; ++round) {
            Courses courses(randomLayout({6, 5}, 4, false, random));
            const std::array reached{everyPosition(courses, Forward), everyPosition(courses, Backward)};
            for (const SearchDirection direction : {Forward, Backward, Forward}) {
                for (const auto& [hash, position] : reached[static_cast<int>(direction)]) {
                    const bool isLost = looksLost(courses.of(direction), position,
                                                  position.boxes[hash % position.boxes.size()]);
                    QVERIFY(!isLost || !reached[static_cast<int>(opposite(direction))].contains(hash));
                    ++counts[isLost ? 1 : 0];
                }
            }
            sets += courses.forward.planes().setCount() + courses.backward.planes().setCount();
        }
        QVERIFY(counts[0] > 3000 && counts[1] > 3000 && sets > 50);
    }

    void noPositionOfAKnownSolutionLooksLost()
    {
        NEED_DATA();
        const Pack pack = dataPack("sokoban/solutions/xsokoban-festival.sok");
        int sets = 0;
        for (int index = 0; index < pack.size(); index += 2) {
            const Record win =
                importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0)).replayed.record;
            Courses courses(dynamic_cast<const sokoban::Level&>(*win.level).layout());
            for (const SearchDirection direction : {Forward, Backward}) {
                GuidedSearch search(courses.of(direction), courses.of(opposite(direction)),
                                    {.direction = direction, .testsClusters = true}, 0,
                                    courses.keepersOf(direction), courses.meter);
                runFor(search, 1000);
                sets += courses.of(direction).planes().setCount();
            }
            GraphPosition position = courses.start;
            for (const Push push : pushesOf(courses.graph, courses.start, win.moves)) {
                const SquareId to = destinationOf(courses.graph, Forward, push);
                *std::ranges::find(position.boxes, push.from) = to;
                position.keeper = push.from;
                QVERIFY2(!looksLost(courses.forward, position, to) &&
                             !looksLost(courses.backward, position, to),
                         qPrintable(QString::number(index + 1)));
            }
        }
        QVERIFY(sets > 500);
    }

    void aDeadClusterIsLearnedWithoutTheBoxesThatDoNotMatter()
    {
        Courses courses(
            must(readLayout({"#########", "#..@$ $ #", "#  #### #", "#$ ######", "#. ######", "#########"})));
        QVERIFY(looksLost(courses.forward, courses.start, courses.start.boxes.front()));
        PlaneState state(courses.graph, courses.grid);
        state.load(std::span(courses.start.boxes).first(2));
        QVERIFY(courses.forward.planes().hasNewerSet(state.planes().boxes,
                                                     courses.grid.bitOf(courses.start.keeper), 0));
    }

    /// Any of them may be the one that calls a level unsolvable.
    void eachSearchOfThePortfolioIsCompleteByItself()
    {
        Random random(defaultSeed);
        std::array<int, 2> counts{};
        for (int round = 0; round < 150; ++round) {
            const Layout layout = randomLayout({6, 5}, 4, round % 2 == 0, random);
            Courses courses(layout);
            const bool isSolvable = everyPosition(courses, Backward).contains(courses.startHash());
            ++counts[isSolvable ? 1 : 0];
            for (const PortfolioEntry& entry : portfolioFor(0, 1)) {
                SearchConfig config = entry.configs[round % entry.configs.size()];
                config.isBridge = false;
                GuidedSearch search(courses.of(config.direction), courses.of(opposite(config.direction)),
                                    config, round, courses.keepersOf(config.direction), courses.meter);
                const std::optional<Pushes> pushes = runAlone(search, courses.startHash());
                QVERIFY2(isSolvable ? pushes && wins(courses, *pushes) : !pushes,
                         join(writeRows(layout, layout.start), "|").c_str());
            }
        }
        QVERIFY(counts[0] > 30 && counts[1] > 30);
    }

    void aBridgeAndItsBridgeheadMakeASolution()
    {
        Random random(defaultSeed);
        int bridges = 0;
        for (int round = 0; round < 30; ++round) {
            Courses courses(randomLayout({7, 6}, 5, false, random));
            GuidedSearch behind(courses.backward, courses.forward, {.direction = Backward}, 0,
                                courses.keepersOf(Backward), courses.meter);
            runFor(behind, 3);
            Bridgehead head(behind.tree(), behind.bestNode(), courses.forward, courses.meter);
            GuidedSearch bridge(head.course(), courses.backward, {.isBridge = true}, 0,
                                courses.keepersOf(Forward), courses.meter);
            if (std::optional<Pushes> pushes = runAlone(bridge, head.hash())) {
                pushes->insert(pushes->end(), head.pushes().begin(), head.pushes().end());
                QVERIFY(wins(courses, *pushes));
                bridges += head.pushes().empty() ? 0 : 1;
            }
        }
        QVERIFY(bridges >= 10);
    }

    void aMendedAssignmentIsStillTheCheapest()
    {
        Random random(defaultSeed);
        const Courses courses(randomLayout({12, 10}, 12, false, random));
        Assignment mended(courses.goals);
        Assignment fresh(courses.goals);
        Squares boxes = courses.start.boxes;
        mended.solve(boxes);
        std::vector<std::int16_t> stored(mended.storedSize());
        mended.store(stored.data());
        int compared = 0;
        for (int round = 0; round < 1000; ++round) {
            Squares next = boxes;
            SquareId& box = next[random.below(static_cast<int>(next.size()))];
            const SquareId from = std::exchange(box, random.below(courses.graph.size()));
            if (std::ranges::count(next, box) > 1 || fresh.solve(next) >= Targets::unreachable)
                continue;
            mended.load(stored.data());
            mended.move(from, box);
            QCOMPARE(mended.total(), fresh.total());
            mended.store(stored.data());
            boxes = next;
            ++compared;
        }
        QVERIFY(compared > 100);
    }
};

TERCET_TEST(SokobanGuidedTest)

} // namespace sokobanguidedtest

#include "sokobanguidedtest.moc"

#include "core/sokoban/generator/generator.h"

#include "core/base/symmetry.h"
#include "core/base/text.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/generator/backwardsearch.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// A room with more positions than this is passed over. A higher limit allows deeper rooms, and tries fewer
/// of them.
constexpr int maxRoomPositions = 60'000;

/// The merit of a room counts its depth, and its looks: goals that lie together, and floor in blocks of 2x2
/// rather than in threads. Each square of floor takes one off. More for the looks gives tidier and easier
/// levels.
constexpr int meritPerDepth = 4;
constexpr int meritPerTouchingGoal = 6;
constexpr int meritPerFloorBlock = 2;
/// The merit of a room that gives no level.
constexpr int noMerit = -1000;

/// One part in so many of the work goes to new rooms, and the rest to changing the best.
constexpr int explorationDivisor = 8;
/// A change is kept if it loses no more merit than a random number below this. More gets out of local optima
/// sooner, and strays farther from good rooms.
constexpr int meritTolerance = 12;
/// If the best room gives too short a level, any room within this of the present one's merit may take its
/// place.
constexpr int meritSetback = 40;

struct CandidateRoom {
    Room room;
    StartPosition start;
    int merit = noMerit;
};

CandidateRoom evaluateRoom(const Room& room, const LevelSpec& spec, BackwardSearch& search)
{
    const std::optional<StartPosition> start = search.deepest(room, spec.maxLines);
    if (!start || start->lines == 0)
        return {room};
    const RoomMask pairs = room.floor & room.floor.shifted(1);
    const int looks = (meritPerTouchingGoal * (room.goals & room.goals.neighbors()).count()) +
                      (meritPerFloorBlock * (pairs & pairs.shifted(RoomMask::stride)).count()) -
                      room.floor.count();
    return {room, *start, (meritPerDepth * depthOf(*start, room)) + looks};
}

Grid<bool> gridOf(RoomMask squares)
{
    Grid<bool> grid(RoomMask::maxSize);
    for (const Cell cell : RoomMask::maxSize)
        grid[cell] = squares.has(cell);
    return grid;
}

/// The pushes with the shortest walks between them.
Moves solutionOf(const CandidateRoom& candidate, Cell keeper, const std::vector<BoxStep>& steps)
{
    const BoardGraph graph(gridOf(candidate.room.floor));
    Pushes pushes;
    for (const BoxStep& step : steps)
        pushes.push_back({graph.squareAt(step.box), indexOf(opposite(step.direction))});
    return movesOf(graph, graph.positionOf({gridOf(candidate.start.boxes), keeper}),
                   graph.squaresOf(gridOf(candidate.room.goals)), pushes, WalkStyle::Canonical)
        .value();
}

RoomMask squaresWalked(Cell keeper, const Moves& moves)
{
    RoomMask walked = RoomMask::at(keeper);
    for (const Move move : moves) {
        keeper = keeper + unpack(move).direction;
        walked = walked | RoomMask::at(keeper);
    }
    return walked;
}

/// Empty if the level has fewer pushes than the spec asks for.
std::optional<Draft> draftOf(const CandidateRoom& best, const LevelSpec& spec, BackwardSearch& search)
{
    const std::vector<BoxStep> pushes = search.fewestPushes(best.room, best.start);
    if (std::ssize(pushes) < spec.minPushes)
        return std::nullopt;
    const RoomMask offGoals = best.start.region - best.room.goals;
    const Cell keeper = RoomMask::cellOf((offGoals.any() ? offGoals : best.start.region).first());
    const Moves moves = solutionOf(best, keeper, pushes);
    // Less floor cannot allow a shorter win, so the par still holds.
    const Room room = trimmed(best.room, spec.room, best.start.boxes | squaresWalked(keeper, moves));
    return Draft{.rows = xsbOf(room, best.start.boxes, keeper),
                 .fields = {{"par", static_cast<int>(pushes.size())}},
                 .games = {{.moves = writeLurd(moves, Variant::plain)}}};
}

/// Local search over rooms. Empty if twice the spec's work has not made the level long enough.
std::optional<Draft> searchRooms(const LevelSpec& spec, Random& random, const Budget& budget)
{
    BackwardSearch search(maxRoomPositions);
    CandidateRoom best{buildRoom(spec.room, random)};
    CandidateRoom current = best;
    for (std::int64_t end = spec.work; end <= 2 * spec.work && !budget.isSpent();) {
        // Step 1. Make a room: new ones at first, and later small changes to the present one.
        const bool explores = search.work() < spec.work / explorationDivisor;
        const Room room = explores ? buildRoom(spec.room, random) : mutated(current.room, spec.room, random);

        // Step 2. Find its deepest start. Every start comes from pulls, so none needs a test for solvability.
        const CandidateRoom next = evaluateRoom(room, spec, search);

        // Step 3. Go on from it if it is better, or only a little worse.
        if (next.merit >= current.merit - (explores ? 0 : random.below(meritTolerance)))
            current = next;
        if (next.merit > best.merit)
            best = next;
        if (search.work() < end)
            continue;

        // Step 4. When the work is done, make a level of the best room. If that is too short, do a quarter
        // more.
        if (std::optional<Draft> draft = best.start.lines > 0 ? draftOf(best, spec, search) : std::nullopt)
            return draft;
        best.merit = current.merit - meritSetback;
        end += spec.work / 4;
    }
    return std::nullopt;
}

LevelSpec specFor(Difficulty difficulty, Random& random)
{
    const bool mirrored = random.below(4) == 0;
    const Size more{random.below(3), random.below(2)};
    const int oneMore = random.below(2);
    switch (difficulty) {
    case Difficulty::Easy:
        return {.room = {{5 + more.width, 5 + more.height}, 2, mirrored},
                .maxLines = 6 + random.below(4),
                .work = 12'000,
                .minPushes = 6};
    case Difficulty::Medium:
        return {.room = {{6 + more.width, 5 + more.height}, 3 + oneMore, mirrored},
                .maxLines = 15 + random.below(6),
                .work = 250'000,
                .minPushes = 18};
    case Difficulty::Hard: break;
    }
    return {.room = {{7 + more.width, 6 + more.height}, 5, mirrored}, .work = 2'500'000, .minPushes = 50};
}

class RoomGenerator final : public Generator {
public:
    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const LevelSpec spec = specFor(difficulty, random);
        return generateLevel(spec, drawSeed(random), budget);
    }

    /// The first in text order of the eight turned and mirrored views, without the keeper.
    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        const Rows rows = canonicalRows(plainXsb(level.draft().rows).and_then(readLayout).value());
        std::vector<std::string> views;
        for (int i = 0; i < 8; ++i) {
            const Symmetry view{i % 4, i >= 4};
            const Size size = view.map(sizeOf(rows));
            const auto symbol = [&](Cell cell) {
                const Cell from = view.inverse().map(cell, size);
                return rows[from.y][from.x];
            };
            views.push_back(join(rowsOf(size, symbol), "|"));
            std::ranges::replace(views.back(), '@', ' ');
            std::ranges::replace(views.back(), '+', '.');
        }
        return std::ranges::min(views);
    }
};

} // namespace

std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget)
{
    Random random(seed);
    // Each new beginning asks for one push and 4% fewer, so that even a spec that cannot be met gives a
    // level.
    for (LevelSpec eased = spec; !budget.isSpent(); eased.minPushes -= 1 + (eased.minPushes / 25)) {
        if (std::optional<Draft> draft = searchRooms(eased, random, budget))
            return draft;
    }
    return std::nullopt;
}

const Generator& generator()
{
    static const RoomGenerator instance;
    return instance;
}

} // namespace tercet::sokoban

#include "core/sokoban/generator/room.h"

#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// The floor of a room, in squares: so many for each box, and a number between these two more. Less leaves no
/// room to move; more multiplies the positions, and makes a level looser.
constexpr int floorPerBox = 3;
constexpr int minSpareFloor = 8;
constexpr int maxSpareFloor = 24;
/// The most open areas of 3x3 squares. In those, boxes move too freely to make a puzzle.
constexpr int maxClearings = 2;
/// One goal in so many may lie anywhere, and the others lie beside a goal, where the order of filling them
/// matters.
constexpr int looseGoalOdds = 4;
/// After so many changes that all spoil the room, a new room is built instead.
constexpr int maxMutationTries = 100;

RoomMask withMirror(RoomMask squares, const RoomSpec& spec)
{
    for (RoomMask rest = squares; spec.mirrored && rest.any(); rest = rest.withoutFirst()) {
        const Cell cell = RoomMask::cellOf(rest.first());
        squares = squares | RoomMask::at({spec.size.width - 1 - cell.x, cell.y});
    }
    return squares;
}

RoomMask rectangle(Cell corner, Size size)
{
    RoomMask squares;
    for (const Cell offset : size)
        squares = squares | RoomMask::at(corner + offset);
    return squares;
}

/// One of the squares at random. Empty if there is none.
RoomMask pick(RoomMask squares, Random& random)
{
    for (int skipped = random.below(std::max(1, squares.count())); skipped > 0; --skipped)
        squares = squares.withoutFirst();
    return squares ^ squares.withoutFirst();
}

/// The squares that have floor on two opposite sides.
RoomMask between(RoomMask floor)
{
    return (floor.shifted(1) & floor.shifted(-1)) |
           (floor.shifted(RoomMask::stride) & floor.shifted(-RoomMask::stride));
}

/// The squares that have floor both to one side and above or below.
RoomMask corners(RoomMask floor)
{
    return (floor.shifted(1) | floor.shifted(-1)) &
           (floor.shifted(RoomMask::stride) | floor.shifted(-RoomMask::stride));
}

/// The middles of open areas of 3x3 squares.
RoomMask clearings(RoomMask floor)
{
    const RoomMask across = floor & floor.shifted(1) & floor.shifted(-1);
    return across & across.shifted(RoomMask::stride) & across.shifted(-RoomMask::stride);
}

Room withoutDeadEnds(Room room, const RoomSpec& spec)
{
    for (RoomMask before; room.floor != before;) {
        before = room.floor;
        room.floor = room.floor & (between(room.floor) | corners(room.floor) | withMirror(room.goals, spec));
    }
    return room;
}

bool isUsable(const Room& room, const RoomSpec& spec)
{
    const int spare = room.floor.count() - (floorPerBox * spec.boxes);
    return spare >= minSpareFloor && spare <= maxSpareFloor && room.goals.count() == spec.boxes &&
           !(room.goals - room.floor).any() && clearings(room.floor).count() <= maxClearings &&
           RoomMask::at(room.floor.first()).flooded(room.floor) == room.floor;
}

RoomMask placeForGoal(const Room& room, Random& random)
{
    const RoomMask free = room.floor - room.goals;
    const RoomMask beside = room.goals.neighbors() & free;
    return pick(beside.any() && random.below(looseGoalOdds) != 0 ? beside : free, random);
}

} // namespace

Room buildRoom(const RoomSpec& spec, Random& random)
{
    Room room;
    while (!isUsable(room, spec)) {
        room = {};
        // Three to six halls, each 2 to 5 squares wide and 2 to 4 high. Then pillars break up the open areas.
        for (int halls = 3 + random.below(4); halls > 0; --halls) {
            const Size hall{std::min(spec.size.width, 2 + random.below(4)),
                            std::min(spec.size.height, 2 + random.below(3))};
            const Cell corner{random.below(spec.size.width - hall.width + 1),
                              random.below(spec.size.height - hall.height + 1)};
            room.floor = withMirror(room.floor | rectangle(corner, hall), spec);
        }
        while (clearings(room.floor).count() > 1)
            room.floor = room.floor - withMirror(pick(clearings(room.floor), random), spec);
        room = withoutDeadEnds(room, spec);
        for (int goal = 0; goal < spec.boxes; ++goal)
            room.goals = room.goals | placeForGoal(room, random);
    }
    return room;
}

Room mutated(const Room& room, const RoomSpec& spec, Random& random)
{
    for (int attempt = 0; attempt < maxMutationTries; ++attempt) {
        Room next = room;
        for (int changes = 1 + random.below(2); changes > 0; --changes) {
            // Two times in five a wall becomes floor, two times floor becomes a wall, and once a goal moves.
            const int kind = random.below(5);
            if (kind < 2) {
                const RoomMask outside = (next.floor.neighbors() & rectangle({}, spec.size)) - next.floor;
                next.floor = next.floor | withMirror(pick(outside, random), spec);
            } else if (kind < 4) {
                next.floor = next.floor - withMirror(pick(next.floor - next.goals, random), spec);
            } else {
                next.goals = next.goals - pick(next.goals, random);
                next.goals = next.goals | placeForGoal(next, random);
            }
        }
        next = withoutDeadEnds(next, spec);
        if (isUsable(next, spec) && (next.floor != room.floor || next.goals != room.goals))
            return next;
    }
    return buildRoom(spec, random);
}

Room trimmed(Room room, const RoomSpec& spec, RoomMask used)
{
    // An unused way through stays: it may be a false trail, and closing it would give the answer away.
    const RoomMask kept = withMirror(used | room.goals, spec);
    for (RoomMask before; room.floor != before;) {
        before = room.floor;
        room.floor = kept.flooded(room.floor & (kept | between(room.floor)));
    }
    return room;
}

Rows xsbOf(const Room& room, RoomMask boxes, Cell keeper)
{
    const Size size{RoomMask::maxSize.width + 4, RoomMask::maxSize.height + 4};
    const Cell margin{2, 2};
    Grid<bool> outside(size);
    flood(outside, {},
          [&](Cell cell) { return !(rectangle(cell - margin - Cell{1, 1}, {3, 3}) & room.floor).any(); });
    const auto symbol = [&](Cell place) {
        const Cell cell = place - margin;
        if (!room.floor.has(cell))
            return outside[place] ? ' ' : '#';
        const char* const symbols = room.goals.has(cell) ? ".*+" : " $@";
        return symbols[cell == keeper ? 2 : static_cast<int>(boxes.has(cell))];
    };
    return plainXsb(rowsOf(size, symbol)).value();
}

} // namespace tercet::sokoban

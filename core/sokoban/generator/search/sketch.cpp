#include "core/sokoban/generator/search/sketch.h"

#include <algorithm>

namespace tercet::sokoban::design {
namespace {

/// Where goals lie together, one in so many may still lie anywhere.
constexpr int strayGoalOdds = 5;
/// Rooms of this width or more are three.
constexpr int widthOfThreeRooms = 11;

int between(int min, int max, Random& random)
{
    return min + random.below(std::max(1, max - min + 1));
}

/// A rectangle of at least 3 rows in the given columns.
SmallBoard roomIn(int left, int width, int height, Random& random)
{
    const int rows = between(std::min(3, height), std::min(5, height), random);
    return SmallBoard::rectangle({left, between(0, height - rows, random)}, {width, rows});
}

/// Rectangles from left to right, each of which overlaps the one before.
void drawHall(Sketch& sketch, Random& random)
{
    for (int left = 0; left < sketch.size.width - 1;) {
        const int width = std::min(sketch.size.width - left, between(3, 5, random));
        sketch.floor |= roomIn(left, width, sketch.size.height, random);
        left += width - 1;
    }
}

void drawRing(Sketch& sketch, Random& random)
{
    const Size size = sketch.size;
    const int width = between(std::max(1, size.width - 6), size.width - 4, random);
    const int height = between(1, size.height - 4, random);
    const int left = between(1, size.width - width - 1, random);
    const int top = between(1, size.height - height - 1, random);
    const SmallBoard island = sketch.completed(SmallBoard::rectangle({left, top}, {width, height}));
    sketch.floor = (island.grown().grown().grown() & sketch.editable) - island;
    sketch.editable -= island;
}

/// Rooms, with walls of the given thickness between them that passages lead through.
void drawRooms(Sketch& sketch, int rooms, int thickness, Random& random)
{
    const Size size = sketch.size;
    std::vector<int> walls;
    for (int left = 0; rooms > 0; --rooms) {
        const int columns = size.width - left - ((rooms - 1) * thickness);
        const int leeway = rooms > 1 && sketch.pattern == Pattern::None ? random.below(2) : 0;
        const int width = (columns / rooms) + leeway;
        sketch.floor |= roomIn(left, width, size.height, random);
        if (rooms > 1)
            walls.push_back(left + width);
        left += width + thickness;
    }
    for (const int left : walls) {
        sketch.editable -= sketch.completed(SmallBoard::rectangle({left, 0}, {thickness, size.height}));
        const int first = between(1, size.height - 2, random);
        const int second = random.below(size.height);
        for (const int row : {first, std::abs(first - second) > 1 ? second : first}) {
            const SmallBoard passage = SmallBoard::rectangle({left - 1, row}, {thickness + 2, 1});
            sketch.floor |= passage | (passage.grown() & sketch.editable);
            sketch.editable -= sketch.completed(passage);
        }
    }
}

/// Dead ends are of no use unless they hold a goal.
void closeDeadEnds(Sketch& sketch)
{
    for (SmallBoard before; sketch.floor != before;) {
        before = sketch.floor;
        SmallBoard once;
        SmallBoard twice;
        for (const Direction direction : allDirections) {
            twice |= once & before.moved(direction);
            once |= before.moved(direction);
        }
        if (const SmallBoard ends = (before & sketch.editable) - twice; ends.any())
            sketch.floor -= ends - sketch.completed(sketch.goals);
    }
}

} // namespace

SmallBoard Sketch::completed(SmallBoard squares) const
{
    if (pattern == Pattern::None)
        return squares;
    for (const int square : SmallBoard(squares)) {
        const Cell cell = SmallBoard::cellOf(square);
        const Cell across{size.width - 1 - cell.x, size.height - 1 - cell.y};
        if (pattern != Pattern::Mirror)
            squares |= SmallBoard::at(across);
        if (pattern == Pattern::Mirror || pattern == Pattern::TwoMirrors)
            squares |= SmallBoard::at(Cell{across.x, cell.y});
        if (pattern == Pattern::TwoMirrors)
            squares |= SmallBoard::at(Cell{cell.x, across.y});
        if (pattern == Pattern::QuarterTurn)
            squares |= SmallBoard::at(Cell{across.y, cell.x}) | SmallBoard::at(Cell{cell.y, across.x});
    }
    return squares;
}

SmallBoard oneOf(const SmallBoard& squares, Random& random)
{
    int skipped = random.below(std::max(1, squares.count()));
    for (const int square : squares) {
        if (skipped-- == 0)
            return SmallBoard::at(square);
    }
    return {};
}

SmallBoard clearingsOf(const SmallBoard& floor)
{
    const SmallBoard across = floor & flankedBy(floor, Direction::Left);
    return across & flankedBy(across, Direction::Up);
}

Sketch sketchOf(FloorPlan plan, Size size, Pattern pattern, Random& random)
{
    Sketch sketch{.size = size, .pattern = pattern, .editable = SmallBoard::rectangle({}, size)};
    switch (plan) {
    case FloorPlan::Hall: drawHall(sketch, random); break;
    case FloorPlan::Ring: drawRing(sketch, random); break;
    case FloorPlan::Rooms: drawRooms(sketch, size.width >= widthOfThreeRooms ? 3 : 2, 1, random); break;
    case FloorPlan::Corridor: drawRooms(sketch, 2, std::max(3, size.width - 8), random); break;
    }
    sketch.floor = sketch.completed(sketch.floor);
    const int clearingsKept = random.below(3);
    while ((clearingsOf(sketch.floor) & sketch.editable).count() > clearingsKept) {
        // A pillar in a clearing, or a wall at its side.
        const SmallBoard middle = oneOf(clearingsOf(sketch.floor) & sketch.editable, random);
        sketch.floor -= sketch.completed(oneOf(middle.grown() & sketch.editable, random));
    }
    closeDeadEnds(sketch);
    return sketch;
}

std::optional<Sketch> withGoals(Sketch sketch, GoalSpec goals, Random& random)
{
    while (sketch.goals.count() < goals.count && (sketch.floor - sketch.goals).any()) {
        const SmallBoard free = sketch.floor - sketch.goals;
        const SmallBoard beside = sketch.goals.grown() & free;
        const bool joins = goals.together && beside.any() && random.below(strayGoalOdds) != 0;
        const SmallBoard goal = oneOf(joins ? beside : free, random);
        sketch.goals |= goals.patterned ? sketch.completed(goal) : goal;
    }
    closeDeadEnds(sketch);
    if (sketch.goals.count() != goals.count || (sketch.goals - sketch.floor).any() ||
        SmallBoard::at(sketch.floor.first()).flooded(sketch.floor) != sketch.floor)
        return std::nullopt;
    return sketch;
}

std::optional<Sketch> mutated(Sketch sketch, GoalSpec goals, Random& random)
{
    for (int changes = 1 + random.below(3); changes > 0; --changes) {
        const SmallBoard walls = (sketch.floor.grown() & sketch.editable) - sketch.floor;
        switch (random.below(7)) {
        case 0:
        case 1: sketch.floor |= sketch.completed(oneOf(walls, random)); break;
        case 2: {
            // Two squares side by side, since one alone in a straight wall would be a dead end.
            const SmallBoard first = oneOf(walls, random);
            sketch.floor |= sketch.completed(first | oneOf((first.grown() & walls) - first, random));
            break;
        }
        case 3:
        case 4:
            sketch.floor -= sketch.completed(oneOf((sketch.floor & sketch.editable) - sketch.goals, random));
            break;
        default: {
            const SmallBoard goal = oneOf(sketch.goals - sketch.fixedGoals, random);
            sketch.goals -= goals.patterned ? sketch.completed(goal) : goal;
        }
        }
    }
    return withGoals(sketch, goals, random);
}

} // namespace tercet::sokoban::design

#include "app/modes/match3/brushes.h"
#include "app/modes/match3/sheetboard.h"
#include "app/scene/collage.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

struct PathBrushText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

struct CellArrow {
    Cell cell;
    Direction way = Direction::Down;
};

/// Along the longer of the two distances.
Direction mainWay(Cell from, Cell to)
{
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y))
        return to.x < from.x ? Direction::Left : Direction::Right;
    return to.y < from.y ? Direction::Up : Direction::Down;
}

/// The stroke as steps from side to side. A step back takes back the one before.
std::vector<Cell> walkOf(const Gesture& gesture)
{
    std::vector<Cell> stops = gesture.cells;
    if (gesture.shape == Gesture::Shape::Line) {
        const bool goesAcrossFirst = indexOf(mainWay(gesture.start, gesture.end)) % 2 == 0;
        stops = {goesAcrossFirst ? Cell{gesture.end.x, gesture.start.y}
                                 : Cell{gesture.start.x, gesture.end.y},
                 gesture.end};
    } else if (gesture.shape == Gesture::Shape::Outline) {
        stops = {{gesture.end.x, gesture.start.y}, gesture.end};
        if (gesture.start.x != gesture.end.x && gesture.start.y != gesture.end.y)
            stops.insert(stops.end(), {{gesture.start.x, gesture.end.y}, gesture.start});
    }
    std::vector<Cell> walk{gesture.start};
    for (const Cell stop : stops) {
        while (walk.back() != stop) {
            const Cell next = walk.back() + mainWay(walk.back(), stop);
            if (walk.size() > 1 && next == walk[walk.size() - 2])
                walk.pop_back();
            else
                walk.push_back(next);
        }
    }
    return walk;
}

/// Each cell points to the next, and the last goes straight on unless it closes a loop. A single cell gets
/// `ofClick`.
std::vector<CellArrow> arrowsAlong(const std::vector<Cell>& walk, Direction ofClick)
{
    std::vector<CellArrow> arrows;
    for (std::size_t index = 1; index < walk.size(); ++index)
        arrows.push_back({walk[index - 1], mainWay(walk[index - 1], walk[index])});
    if (arrows.empty() || walk.back() != walk.front())
        arrows.push_back({walk.back(), arrows.empty() ? ofClick : arrows.back().way});
    return arrows;
}

Direction clockwiseFrom(Direction way)
{
    return Symmetry{}.turned().map(way);
}

void drawBelt(Sheet& sheet, const Gesture& gesture)
{
    if (gesture.erases) {
        for (const Cell cell : gesture.cells)
            sheet[cell].track = '.';
        return;
    }
    Gesture stroke = gesture;
    if (stroke.shape == Gesture::Shape::Area)
        stroke.shape = Gesture::Shape::Line;
    const std::vector<Cell> walk = walkOf(stroke);
    const Direction ofClick = clockwiseFrom(arrowOf(sheet[gesture.start].track).value_or(Direction::Up));
    for (const auto& [cell, way] : arrowsAlong(walk, ofClick)) {
        // A belt that is drawn up to the start of another joins it.
        const bool joins = cell == walk.back() && cell != walk.front() &&
                           arrowOf(sheet[cell].track).value_or(opposite(way)) != opposite(way);
        if (!joins && sheet[cell].tile != '#' && sheet[cell].tile != 'G')
            sheet[cell].track = arrowSymbol(way);
    }
}

void setGravity(Sheet& sheet, Cell cell, Direction way)
{
    sheet[cell].flow = gravitySymbol(sheet[cell].tile == '#' ? Direction::Down : way);
}

/// Gravity is drawn by regions, so a rectangle is filled.
void fillGravity(Sheet& sheet, const Gesture& gesture, Direction way)
{
    for (const Cell cell : gesture.shape == Gesture::Shape::Outline
                               ? Region::between(gesture.start, gesture.end).cells()
                               : gesture.cells)
        setGravity(sheet, cell, gesture.erases ? Direction::Down : way);
}

void drawFlow(Sheet& sheet, const Gesture& gesture)
{
    const Direction ofClick = clockwiseFrom(arrowOf(sheet[gesture.start].flow).value_or(Direction::Down));
    if (gesture.erases || gesture.shape == Gesture::Shape::Outline || gesture.shape == Gesture::Shape::Area) {
        fillGravity(sheet, gesture,
                    gesture.start == gesture.end ? ofClick : mainWay(gesture.start, gesture.end));
        return;
    }
    for (const auto& [cell, way] : arrowsAlong(walkOf(gesture), ofClick))
        setGravity(sheet, cell, way);
}

Brush gravityBrush(Direction way, const QString& name)
{
    return {.art = turned({"icon-gravity"}, way),
            .name = name,
            .draw = [way](Sheet& sheet, const Gesture& gesture) { fillGravity(sheet, gesture, way); },
            .isOn = [way](SheetCell square) { return arrowOf(square.flow) == way; }};
}

void drawPortals(Sheet& sheet, const Gesture& gesture)
{
    if (gesture.erases) {
        for (const Cell cell : gesture.cells)
            sheet[cell].link = '.';
        return;
    }
    for (const Cell cell : {gesture.start, gesture.end}) {
        if (sheet[cell].link == '.' && sheet[cell].tile != '#')
            sheet[cell].link = nextPortal(sheet).value_or('.');
    }
}

} // namespace

std::vector<Brush> pathBrushes()
{
    const Art flowArt =
        collage("flow-brush", {{turned({"icon-gravity"}, Direction::Right), {-0.18, -0.2}, 0.62},
                               {{"icon-gravity"}, {0.2, 0.18}, 0.62}});
    return {wallBrush(),
            {.art = {"icon-portal-in"},
             .name = PathBrushText::tr("Portal"),
             .draw = drawPortals,
             .isOn = [](SheetCell square) { return square.link != '.'; },
             .tip = PathBrushText::tr("Click the entrance, and then the exit")},
            {.art = turned({"icon-belt"}, Direction::Right),
             .name = PathBrushText::tr("Conveyor"),
             .draw = drawBelt,
             .isOn = [](SheetCell square) { return square.track != '.'; },
             .tip = PathBrushText::tr("Drag the way that the belt runs; a click turns a cell")},
            {.art = flowArt,
             .name = PathBrushText::tr("Flow"),
             .draw = drawFlow,
             .isOn = [](SheetCell) { return false; },
             .tip = PathBrushText::tr("Drag the way that gems fall; a click turns a cell")},
            gravityBrush(Direction::Left, PathBrushText::tr("Gravity to the left")),
            gravityBrush(Direction::Up, PathBrushText::tr("Gravity upwards")),
            gravityBrush(Direction::Right, PathBrushText::tr("Gravity to the right")),
            gravityBrush(Direction::Down, PathBrushText::tr("Gravity downwards"))};
}

} // namespace tercet::match3

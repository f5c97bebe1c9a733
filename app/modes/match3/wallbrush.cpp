#include "app/modes/match3/brushes.h"
#include "app/modes/match3/sheetboard.h"
#include "app/scene/collage.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>
#include <cmath>

// Walls run between the corners of cells. A corner is named by the cell whose top left corner it is.
namespace tercet::match3 {
namespace {

/// In cells. A mouse that has strayed no further has clicked.
constexpr qreal wallClickReach = 0.3;

struct CellSide {
    Cell cell;
    Direction side = Direction::Right;
};

CellSide nearestSide(QPointF place)
{
    const Cell cell = cellAt(place);
    const QPointF offset = place - centerOf(cell);
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return {cell, offset.x() < 0 ? Direction::Left : Direction::Right};
    return {cell, offset.y() < 0 ? Direction::Up : Direction::Down};
}

/// The sides on the way from corner to corner, which go straight first along the longer distance.
void addSidesBetween(Cell from, Cell to, std::vector<CellSide>& sides)
{
    const bool goesAcrossFirst = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    const Cell bend = goesAcrossFirst ? Cell{to.x, from.y} : Cell{from.x, to.y};
    for (int x = std::min(from.x, to.x); x < std::max(from.x, to.x); ++x)
        sides.push_back({{x, bend.y}, Direction::Up});
    for (int y = std::min(from.y, to.y); y < std::max(from.y, to.y); ++y)
        sides.push_back({{bend.x, y}, Direction::Left});
}

std::vector<CellSide> sidesUnderMouse(const Gesture& gesture)
{
    const QPointF first = gesture.places.front();
    if (std::ranges::all_of(gesture.places,
                            [&](QPointF place) { return QLineF(first, place).length() < wallClickReach; }))
        return {nearestSide(first)};
    const std::vector<QPointF> places =
        gesture.shape == Gesture::Shape::Line ? std::vector{first, gesture.places.back()} : gesture.places;
    const auto cornerAt = [](QPointF place) { return cellAt(place + QPointF(0.5, 0.5)); };
    std::vector<CellSide> sides;
    for (std::size_t index = 1; index < places.size(); ++index)
        addSidesBetween(cornerAt(places[index - 1]), cornerAt(places[index]), sides);
    return sides;
}

/// With `isInsideToo`, also the sides between two of the cells.
std::vector<CellSide> sidesRound(const std::vector<Cell>& cells, bool isInsideToo)
{
    std::vector<CellSide> sides;
    for (const Cell cell : cells) {
        for (const Direction side : allDirections) {
            if (isInsideToo || std::ranges::count(cells, cell + side) == 0)
                sides.push_back({cell, side});
        }
    }
    return sides;
}

/// The keyboard puts a wall on each side that its cursor crosses.
std::vector<CellSide> sidesCrossed(const std::vector<Cell>& cells)
{
    std::vector<CellSide> sides;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (const std::optional<Direction> way = directionBetween(cells[index - 1], cells[index]))
            sides.push_back({cells[index - 1], *way});
    }
    return sides;
}

std::vector<CellSide> sidesOf(const Gesture& gesture)
{
    if (gesture.shape == Gesture::Shape::Outline)
        return sidesRound(Region::between(gesture.start, gesture.end).cells(), gesture.erases);
    if (gesture.shape == Gesture::Shape::Area)
        return sidesRound(gesture.cells, gesture.erases);
    if (!gesture.places.empty())
        return sidesUnderMouse(gesture);
    return gesture.erases ? sidesRound(gesture.cells, true) : sidesCrossed(gesture.cells);
}

void drawWalls(Sheet& sheet, const Gesture& gesture)
{
    const std::vector<CellSide> sides = sidesOf(gesture);
    for (const auto& [cell, side] : sides)
        setWall(sheet, cell, side, !gesture.erases);
    if (!sides.empty() || !gesture.places.empty())
        return;
    // A key alone counts through the cell's right and bottom walls: none, one, the other, both.
    const bool hadRight = hasWall(sheet, gesture.start, Direction::Right);
    const bool hasRoomRight = sheet.contains(gesture.start + Direction::Right);
    setWall(sheet, gesture.start, Direction::Right, !hadRight);
    if (hadRight || !hasRoomRight)
        setWall(sheet, gesture.start, Direction::Down, !hasWall(sheet, gesture.start, Direction::Down));
}

PlacedArt aimAtSide(QPointF place)
{
    const auto [cell, side] = nearestSide(place);
    const Art ghost = collage("barrier-ghost", {{.art = {"barrier"}, .opacity = 0.55}});
    return {turned(ghost, side), cell, (centerOf(cell + side) - centerOf(cell)) / 2};
}

} // namespace

Brush wallBrush()
{
    return {.art = {"icon-barrier"},
            .name = QCoreApplication::translate("Match3", "Wall"),
            .draw = drawWalls,
            .isOn = [](SheetCell square) { return square.edge != '.'; },
            .aim = aimAtSide,
            .tip = QCoreApplication::translate("Match3", "Click an edge, or drag along the edges")};
}

} // namespace tercet::match3

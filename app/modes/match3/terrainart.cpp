#include "app/modes/match3/terrainart.h"

#include "app/scene/collage.h"
#include "app/scene/route.h"

#include <QTransform>

namespace tercet::match3 {
namespace {

using Pieces = std::vector<PlacedArt>;

PlacedArt onEdge(Art art, Cell cell, Direction side)
{
    return {art, cell, stepOf(side) / 2};
}

/// The side from which a conveyor leads into the cell.
std::optional<Direction> beltEntry(const Terrain& terrain, Cell cell)
{
    for (const Direction side : allDirections) {
        if (terrain.at(cell + side).conveyor == opposite(side))
            return side;
    }
    return std::nullopt;
}

/// `bend` joins the top of its cell to the right.
Art alongBelt(const Terrain& terrain, Cell cell, Art straight, Art bend)
{
    const std::optional<Direction> out = terrain.at(cell).conveyor;
    if (!out)
        return {};
    const Direction in = beltEntry(terrain, cell).value_or(*out);
    if (in == *out || in == opposite(*out))
        return turned(straight, *out);
    const bool isOutClockwise = (indexOf(in) + 1) % 4 == indexOf(*out);
    return turned(bend, opposite(isOutClockwise ? in : *out));
}

bool hasBeltArrow(const Terrain& terrain, Cell cell, Direction side)
{
    return terrain.at(cell).conveyor == side && terrain.at(cell + side).conveyor;
}

void addBeltEnds(const Board& board, Pieces& pieces)
{
    const Terrain& terrain = board.terrain();
    for (const bool isStart : {true, false}) {
        for (const Cell cell : board.size()) {
            const std::optional<Direction> way = terrain.at(cell).conveyor;
            if (way && (isStart ? !beltEntry(terrain, cell) : !hasBeltArrow(terrain, cell, *way)))
                pieces.push_back(onEdge(turned({"belt-end"}, *way), cell, isStart ? opposite(*way) : *way));
        }
    }
}

/// A board on which all falls down needs no arrows.
void addGravityArrows(const Board& board, bool hasItems, Pieces& pieces)
{
    const Terrain& terrain = board.terrain();
    bool isPlain = true;
    for (const Cell cell : board.size())
        isPlain = isPlain && (board[cell].isHole() || terrain.at(cell).gravity == Direction::Down);
    for (const Cell cell : isPlain ? Size{} : board.size()) {
        const Fixtures here = terrain.at(cell);
        const bool isEdgeTaken = here.isPortalEntrance() || terrain.hasWall(cell, here.gravity) ||
                                 here.conveyor == here.gravity || (hasItems && terrain.falls.isExit(cell));
        if (board[cell].isHole() || isEdgeTaken)
            continue;
        // Where two flows meet head-on, both arrows need room.
        const Cell ahead = cell + here.gravity;
        const bool isMet = !board[ahead].isHole() && terrain.at(ahead).gravity == opposite(here.gravity);
        pieces.push_back(
            {turned({"gravity"}, here.gravity), cell, stepOf(here.gravity) * (isMet ? 0.42 : 0.5)});
    }
}

/// Where new pieces come in between two cells, and not from beyond the rim.
void addInlets(const Board& board, Pieces& pieces)
{
    for (const Cell cell : board.size()) {
        const Fixtures here = board.terrain().at(cell);
        if (board.terrain().falls.isSource(cell) && !here.hasDispenser() &&
            !board[cell - here.gravity].isHole())
            pieces.push_back(onEdge(turned({"inlet"}, here.gravity), cell, opposite(here.gravity)));
    }
}

void addWalls(const Board& board, Pieces& pieces)
{
    using enum Direction;
    const Terrain& terrain = board.terrain();
    for (const Direction side : {Down, Right}) {
        for (const Cell cell : board.size()) {
            if (terrain.hasWall(cell, side))
                pieces.push_back(onEdge(turned({"barrier"}, side), cell, side));
        }
    }
    // A post stands on each corner that a wall touches. It belongs to the cell above left, if there is one.
    for (const Cell corner : Size{board.size().width + 1, board.size().height + 1}) {
        const Cell before = corner - Cell{1, 1};
        if (terrain.hasWall(before, Right) || terrain.hasWall(before, Down) ||
            terrain.hasWall(corner, Left) || terrain.hasWall(corner, Up)) {
            const Cell cell{std::max(0, before.x), std::max(0, before.y)};
            pieces.push_back({{"barrier-post"}, cell, QPointF(corner.x, corner.y) - centerOf(cell)});
        }
    }
}

/// The two ends of a pair have one colour, and its letter on a tag.
Art portalArt(const Fixtures& fixtures)
{
    constexpr int portalColors = 6;
    const bool isEntrance = fixtures.isPortalEntrance();
    const int pair = fixtures.portal - (isEntrance ? 'A' : 'a');
    const std::string color = std::to_string(pair % portalColors);
    const Art mouth = turned(artNamed((isEntrance ? "portal-in-" : "portal-out-") + color), fixtures.gravity);
    const QPointF tag =
        turnedPoint(isEntrance ? QPointF(-0.34, -0.05) : QPointF(0.34, 0.04), fixtures.gravity);
    return collage(
        std::string(mouth.name) + '+' + fixtures.portal,
        {{mouth},
         {.art = artNamed("portal-tag-" + color), .center = tag, .size = 0.32, .label = QChar('A' + pair)}});
}

void addPortals(const Board& board, Pieces& pieces)
{
    for (const Cell cell : board.size()) {
        if (const Fixtures here = board.terrain().at(cell); here.portal != 0)
            pieces.push_back(onEdge(portalArt(here), cell,
                                    here.isPortalEntrance() ? here.gravity : opposite(here.gravity)));
    }
}

/// The acorn beside the arrow tells it from those of gravity.
Art itemExitArt(Direction way)
{
    const Art arrow = turned({"exit"}, way);
    return collage(std::string(arrow.name) + "+item",
                   {{arrow}, {{"item"}, turnedPoint({-0.3, 0.36}, way), 0.28}});
}

void addItemExits(const Board& board, Pieces& pieces)
{
    for (const Cell cell : board.size()) {
        // The picture's arrow is at its foot. It goes on the rim, or between two cells.
        const Direction way = board.terrain().at(cell).gravity;
        if (board.terrain().falls.isExit(cell))
            pieces.push_back(
                {itemExitArt(way), cell, stepOf(way) * (board[cell + way].isHole() ? 0.19 : 0.04)});
    }
}

} // namespace

QPointF turnedPoint(QPointF point, Direction towards)
{
    return QTransform().rotate(degreesFromDown(towards)).map(point);
}

Art beltArt(const Terrain& terrain, Cell cell)
{
    return alongBelt(terrain, cell, {"belt"}, {"belt-bend"});
}

Pieces railsOf(const Board& board)
{
    Pieces pieces;
    for (const Cell cell : board.size()) {
        if (board.terrain().at(cell).conveyor)
            pieces.push_back({alongBelt(board.terrain(), cell, {"belt-rails"}, {"belt-bend-rails"}), cell});
    }
    return pieces;
}

Pieces beltArrowsOf(const Board& board)
{
    Pieces pieces;
    for (const Cell cell : board.size()) {
        if (const std::optional<Direction> way = board.terrain().at(cell).conveyor;
            way && hasBeltArrow(board.terrain(), cell, *way))
            pieces.push_back(onEdge(turned({"belt-arrow"}, *way), cell, *way));
    }
    return pieces;
}

Pieces fixturesOf(const Board& board, bool hasItems)
{
    Pieces pieces;
    addInlets(board, pieces);
    addBeltEnds(board, pieces);
    addGravityArrows(board, hasItems, pieces);
    addWalls(board, pieces);
    addPortals(board, pieces);
    if (hasItems)
        addItemExits(board, pieces);
    return pieces;
}

} // namespace tercet::match3

#include "core/match3/elements/elements.h"

// A wall stands between two cells. No piece crosses it, but a line of gems and a blast do.
namespace tercet::match3 {
namespace {

bool readWall(char symbol, Tile& /*tile*/, Fixtures& fixtures)
{
    fixtures.hasWallRight = symbol != '_';
    fixtures.hasWallBelow = symbol != '|';
    return true;
}

char writeWall(Tile /*tile*/, const Fixtures& fixtures)
{
    return ".|_J"[(fixtures.hasWallRight ? 1 : 0) + (fixtures.hasWallBelow ? 2 : 0)];
}

Result<void> connectWalls(Board& board, Terrain& terrain)
{
    terrain.wallsRight = terrain.wallsBelow = {};
    for (const Cell cell : board.size()) {
        // A level cannot write a wall on its left or upper rim, so one on the other two would not survive a
        // turn.
        Fixtures& fixtures = terrain.fixtures[cell];
        fixtures.hasWallRight = fixtures.hasWallRight && board.contains(cell + Direction::Right);
        fixtures.hasWallBelow = fixtures.hasWallBelow && board.contains(cell + Direction::Down);
        terrain.wallsRight[cell.y] |= RowMask{fixtures.hasWallRight} << cell.x;
        terrain.wallsBelow[cell.y] |= RowMask{fixtures.hasWallBelow} << cell.x;
    }
    return {};
}

} // namespace

Element wallsElement()
{
    return {
        .name = "walls",
        .rulesVersion = mechanicsRulesVersion,
        .isAt = [](const Board& board, Cell cell) { return writeWall({}, board.terrain().at(cell)) != '.'; },
        .layer = Layer{"walls", "|_J", readWall, writeWall},
        .connect = connectWalls,
        .overlook = [](Tile&, Fixtures& fixtures) { fixtures.hasWallRight = fixtures.hasWallBelow = false; }};
}

} // namespace tercet::match3

#include "core/match3/elements/elements.h"

// Each cell has its own direction of gravity. The FallGraph makes lanes of them.
namespace tercet::match3 {
namespace {

bool readGravity(char symbol, Tile& tile, Fixtures& fixtures)
{
    // A region may be drawn across its holes.
    if (!tile.isHole())
        fixtures.gravity = allDirections[arrowSymbols.find(symbol)];
    return true;
}

char writeGravity(Tile /*tile*/, const Fixtures& fixtures)
{
    return fixtures.gravity == Direction::Down ? '.' : arrowSymbols[indexOf(fixtures.gravity)];
}

} // namespace

Element gravityElement()
{
    return {.name = "gravity",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board,
                       Cell cell) { return board.terrain().at(cell).gravity != Direction::Down; },
            .layer = Layer{"gravity", arrowSymbols, readGravity, writeGravity},
            .overlook = [](Tile&, Fixtures& fixtures) { fixtures.gravity = Direction::Down; }};
}

} // namespace tercet::match3

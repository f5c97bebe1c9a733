#include "core/match3/elements/elements.h"

// Ice lies on the floor, and loses a layer with each hit that reaches it.
namespace tercet::match3 {
namespace {

bool readIce(char symbol, Tile& tile, Fixtures& /*fixtures*/)
{
    tile.floor.ice = symbol == '2' ? 2 : 1;
    return !tile.isHole();
}

char writeIce(Tile tile, const Fixtures& /*fixtures*/)
{
    return ".12"[tile.floor.ice];
}

Score iceLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.sum([](Tile tile) { return tile.floor.ice; });
}

} // namespace

Element iceElement()
{
    return {.name = "ice",
            .isAt = [](const Board& board, Cell cell) { return board[cell].floor.ice > 0; },
            .layer = Layer{"ice", "12", readIce, writeIce},
            .goal = GoalRule{Goal::Kind::Ice, "ice", "clear", iceLeft,
                             [](const Goal&, const Board& board, Cell cell) {
                                 return board[cell].floor.ice > 0;
                             }},
            .overlook = [](Tile& tile, Fixtures&) { tile.floor.ice = 0; }};
}

} // namespace tercet::match3

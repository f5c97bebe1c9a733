#include "core/match3/elements/elements.h"

// A chain is an overlay: its gem can match but not move, and the first hit breaks the chain.
namespace tercet::match3 {
namespace {

bool readChain(char /*symbol*/, Tile& tile, Fixtures& /*fixtures*/)
{
    tile.overlay = Overlay::Chain;
    return tile.is(Piece::Kind::Gem);
}

char writeChain(Tile tile, const Fixtures& /*fixtures*/)
{
    return tile.isChained() ? 'x' : '.';
}

Score chainsLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.sum([](Tile tile) { return tile.isChained(); });
}

} // namespace

Element chainsElement()
{
    return {.name = "chains",
            .isAt = [](const Board& board, Cell cell) { return board[cell].isChained(); },
            .layer = Layer{"marks", "x", readChain, writeChain},
            .goal =
                GoalRule{Goal::Kind::Chains, "chains", "clear", chainsLeft,
                         [](const Goal&, const Board& board, Cell cell) { return board[cell].isChained(); }}};
}

} // namespace tercet::match3

#include "core/match3/elements/elements.h"

// Specials that a level starts with. Matches make them in matches.cpp, and they go off in wavebuilder.cpp.
namespace tercet::match3 {
namespace {

/// In the order of their kinds, from RowStriped on.
constexpr std::string_view specialMarks = "-|wf";
constexpr auto firstSpecial = static_cast<std::size_t>(Piece::Kind::RowStriped);

bool readSpecial(char symbol, Tile& tile, Fixtures& /*fixtures*/)
{
    const bool isOnGem = tile.is(Piece::Kind::Gem);
    tile.piece.kind = static_cast<Piece::Kind>(firstSpecial + specialMarks.find(symbol));
    return isOnGem;
}

char writeSpecial(Tile tile, const Fixtures& /*fixtures*/)
{
    return tile.isSpecial() && !tile.is(Piece::Kind::Rainbow)
               ? specialMarks[static_cast<std::size_t>(tile.piece.kind) - firstSpecial]
               : '.';
}

} // namespace

Element specialsElement()
{
    return {.name = "specials",
            .isAt = [](const Board& board, Cell cell) { return board[cell].isSpecial(); },
            .symbols = {{'*', {Piece::Kind::Rainbow}}},
            .layer = Layer{"marks", specialMarks, readSpecial, writeSpecial}};
}

} // namespace tercet::match3

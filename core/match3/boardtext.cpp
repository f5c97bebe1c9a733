#include "core/match3/boardtext.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace tercet::match3 {
namespace {

using Kind = Tile::Kind;

constexpr std::array<std::pair<char, Tile>, 9> tileSymbols{{
    {'#', {Kind::Hole}},
    {'.', {Kind::Empty}},
    {'?', {Kind::Gem}},
    {'*', {Kind::Rainbow}},
    {'i', {Kind::Item}},
    {'m', {Kind::Moss, noColor, 1}},
    {'a', {Kind::Crate, noColor, 1}},
    {'b', {Kind::Crate, noColor, 2}},
    {'c', {Kind::Crate, noColor, 3}},
}};

constexpr std::array<std::pair<char, Kind>, 4> specialMarks{
    {{'-', Kind::RowStriped}, {'|', Kind::ColumnStriped}, {'w', Kind::Wrapped}, {'f', Kind::Flyer}}};

Tile tileOf(char symbol)
{
    for (const auto& [known, tile] : tileSymbols) {
        if (known == symbol)
            return tile;
    }
    return Tile::gem(colorAt(symbol - '0'));
}

bool addMark(Tile& tile, char symbol)
{
    if (tile.kind != Kind::Gem)
        return false;
    for (const auto& [known, kind] : specialMarks) {
        if (known == symbol)
            tile.kind = kind;
    }
    tile.hits = symbol == 'x' ? 1 : 0;
    return true;
}

bool addIce(Tile& tile, char symbol)
{
    tile.ice = symbol == '2' ? 2 : 1;
    return !tile.isHole();
}

/// `add` says whether the symbol suits the tile. In every layer "." and "#" mean nothing.
Result<void> readLayer(Board& board, const Rows& rows, const char* key, std::string_view symbols,
                       bool (*add)(Tile&, char))
{
    if (!rows.empty() && sizeOf(rows) != board.size())
        return fail(makeError(ErrorCode::LayerSize, board.size().width, board.size().height), {.key = key});
    for (const Cell cell : sizeOf(rows)) {
        const std::string& row = rows[cell.y];
        if (std::ssize(row) != board.size().width)
            return fail(makeError(ErrorCode::LayerSize, board.size().width, board.size().height),
                        {.key = key, .row = cell.y + 1});
        const std::string_view symbol = characterAt(row, cell.x);
        if (hasOnly(symbol, ".#"))
            continue;
        if (!hasOnly(symbol, symbols) || !add(board[cell], symbol[0])) {
            return fail(
                makeError(hasOnly(symbol, symbols) ? ErrorCode::MisplacedSymbol : ErrorCode::BadSymbol,
                          symbol),
                {.key = key, .row = cell.y + 1, .column = cell.x + 1});
        }
    }
    return {};
}

} // namespace

Result<Board> readBoard(const Rows& tiles, const Rows& marks, const Rows& ice)
{
    const Result<Size> size = checkRectangle(tiles, limits::match3Side, "#.?*imabc");
    if (!size)
        return fail(size.error());
    Board board(*size);
    for (const Cell cell : *size)
        board[cell] = tileOf(tiles[cell.y][cell.x]);
    return readLayer(board, marks, "marks", "-|wfx", addMark)
        .and_then([&] { return readLayer(board, ice, "ice", "12", addIce); })
        .map([&] { return board; });
}

Rows tileRows(const Board& board)
{
    return rowsOf(board.size(), [&](Cell cell) {
        const Tile tile = board[cell];
        if (tile.color != noColor)
            return digitOf(tile.color);
        for (const auto& [symbol, known] : tileSymbols) {
            if (known.kind == tile.kind && (tile.kind != Kind::Crate || known.hits == tile.hits))
                return symbol;
        }
        return '?';
    });
}

Rows markRows(const Board& board)
{
    return rowsOf(board.size(), [&](Cell cell) {
        for (const auto& [symbol, kind] : specialMarks) {
            if (kind == board[cell].kind)
                return symbol;
        }
        return board[cell].isChained() ? 'x' : '.';
    });
}

Rows iceRows(const Board& board)
{
    return rowsOf(board.size(), [&](Cell cell) { return ".12"[board[cell].ice]; });
}

} // namespace tercet::match3

#include "core/match3/boardtext.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/match3/elements/element.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// All but the digits of the gems and the hole.
const std::vector<std::pair<char, Piece>>& pieceSymbols()
{
    static const auto all = [] {
        std::vector<std::pair<char, Piece>> symbols{{'.', {}}, {'?', {Piece::Kind::Gem}}};
        for (const Element* const element : elements())
            symbols.insert(symbols.end(), element->symbols.begin(), element->symbols.end());
        return symbols;
    }();
    return all;
}

Tile tileOf(char symbol)
{
    if (isDigit(symbol))
        return Tile::of(Piece::gem(colorAt(symbol - '0')));
    const auto known = std::ranges::find(pieceSymbols(), symbol, &std::pair<char, Piece>::first);
    return known == pieceSymbols().end() ? Tile{} : Tile::of(known->second);
}

char symbolOf(Tile tile)
{
    if (tile.isHole())
        return '#';
    if (tile.piece.color != noColor)
        return digitOf(tile.piece.color);
    // A symbol without a count stands for every piece of its kind.
    for (const auto& [symbol, known] : pieceSymbols()) {
        if (tile.is(known.kind) && (known.count == 0 || known.count == tile.piece.count))
            return symbol;
    }
    return '?';
}

std::vector<Layer> layersOf(std::string_view key)
{
    std::vector<Layer> layers;
    for (const Element* const element : elements()) {
        if (element->layer && element->layer->key == key)
            layers.push_back(*element->layer);
    }
    return layers;
}

/// In every layer "." and "#" mean nothing.
Result<void> readLayer(Board& board, Terrain& terrain, const Rows& rows, std::string_view key)
{
    if (rows.empty())
        return {};
    const Error wrongSize = makeError(ErrorCode::LayerSize, board.size().width, board.size().height);
    if (sizeOf(rows) != board.size())
        return fail(wrongSize, {.key = std::string(key)});
    const std::vector<Layer> layers = layersOf(key);
    for (const Cell cell : board.size()) {
        const std::string& row = rows[cell.y];
        if (std::ssize(row) != board.size().width)
            return fail(wrongSize, {.key = std::string(key), .row = cell.y + 1});
        const std::string_view symbol = characterAt(row, cell.x);
        if (hasOnly(symbol, ".#"))
            continue;
        const auto layer =
            std::ranges::find_if(layers, [&](const Layer& each) { return hasOnly(symbol, each.symbols); });
        if (layer == layers.end())
            return failAt(makeError(ErrorCode::BadSymbol, symbol), cell, key);
        if (!layer->read(symbol[0], board[cell], terrain.fixtures[cell]))
            return failAt(makeError(ErrorCode::MisplacedSymbol, symbol), cell, key);
    }
    return {};
}

} // namespace

Result<Board> readBoard(const Rows& tiles, Fields& fields)
{
    std::string symbols = "#";
    for (const auto& [symbol, piece] : pieceSymbols())
        symbols += symbol;
    const Result<Size> size = checkRectangle(tiles, limits::match3Side, symbols);
    if (!size)
        return fail(size.error());
    Board board(*size);
    for (const Cell cell : *size)
        board[cell] = tileOf(tiles[cell.y][cell.x]);

    Terrain terrain{Grid<Fixtures>(*size)};
    for (const std::string_view key : layerKeys()) {
        if (const Result<void> read = readLayer(board, terrain, fields.texts(key), key); !read)
            return fail(read.error());
    }
    for (const Element* const element : elements()) {
        if (element->readKeys != nullptr)
            element->readKeys(fields, terrain);
    }
    board.setTerrain(std::move(terrain));
    return board;
}

Result<void> connect(Board& board, Effort& effort)
{
    Terrain terrain = board.terrain();
    Result<void> result;
    for (const Element* const element : elements()) {
        if (element->connect == nullptr)
            continue;
        if (Result<void> connected = element->connect(board, terrain); result)
            result = std::move(connected);
    }
    if (Result<FallGraph> falls = FallGraph::build(board, terrain, effort))
        terrain.falls = std::move(*falls);
    else if (result)
        result = fail(falls.error());
    board.setTerrain(std::move(terrain));
    return result;
}

Rows tileRows(const Board& board)
{
    return rowsOf(board.size(), [&](Cell cell) { return symbolOf(board[cell]); });
}

const std::vector<std::string_view>& layerKeys()
{
    static const auto all = [] {
        std::vector<std::string_view> keys;
        for (const Element* const element : elements()) {
            if (element->layer && std::ranges::count(keys, element->layer->key) == 0)
                keys.push_back(element->layer->key);
        }
        return keys;
    }();
    return all;
}

Rows layerRows(const Board& board, std::string_view key)
{
    const std::vector<Layer> layers = layersOf(key);
    return rowsOf(board.size(), [&](Cell cell) {
        for (const Layer& layer : layers) {
            if (const char symbol = layer.write(board[cell], board.terrain().at(cell)); symbol != '.')
                return symbol;
        }
        return '.';
    });
}

std::vector<std::pair<std::string, Rows>> usedLayers(const Board& board)
{
    std::vector<std::pair<std::string, Rows>> used;
    for (const std::string_view key : layerKeys()) {
        if (Rows rows = layerRows(board, key);
            !std::ranges::all_of(rows, [](const std::string& row) { return hasOnly(row, "."); }))
            used.emplace_back(key, std::move(rows));
    }
    return used;
}

} // namespace tercet::match3

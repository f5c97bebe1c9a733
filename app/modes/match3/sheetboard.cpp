#include "app/modes/match3/sheetboard.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/elements/element.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr std::array<std::pair<const char*, char SheetCell::*>, 9> sheetLayerKeys{
    {{"marks", &SheetCell::mark},
     {"ice", &SheetCell::under},
     {"bombs", &SheetCell::count},
     {"paint", &SheetCell::floor},
     {"walls", &SheetCell::edge},
     {"gravity", &SheetCell::flow},
     {"portals", &SheetCell::link},
     {"conveyors", &SheetCell::track},
     {"dispensers", &SheetCell::source}}};

/// By the sum of 1 for a wall on the right and 2 for one below.
constexpr std::string_view wallSymbols = ".|_J";
constexpr std::string_view entranceSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

char exitOf(char entrance)
{
    return static_cast<char>(entrance - 'A' + 'a');
}

bool hasPortal(const Sheet& sheet, char symbol)
{
    for (const Cell cell : sheet.size()) {
        if (sheet[cell].link == symbol)
            return true;
    }
    return false;
}

bool usesLetter(const Sheet& sheet, char entrance)
{
    return hasPortal(sheet, entrance) || hasPortal(sheet, exitOf(entrance));
}

Result<Board> readSheet(const Sheet& sheet)
{
    Json::Object layers;
    writeLayers(sheet, layers);
    Fields fields(layers);
    return readBoard(layerOf(sheet, &SheetCell::tile), fields);
}

Sheet withoutNonsense(Sheet sheet)
{
    for (const Cell cell : sheet.size()) {
        for (const SheetCell plainer : {SheetCell{sheet[cell].tile}, SheetCell{'#'}}) {
            if (!readSheet(Sheet({1, 1}, sheet[cell])))
                sheet[cell] = plainer;
        }
    }
    return sheet;
}

/// A wall is noted in the cell on its left or above it, as this bit of an index of `wallSymbols`.
std::pair<Cell, std::size_t> wallBit(Cell cell, Direction side)
{
    return {side == Direction::Left || side == Direction::Up ? cell + side : cell,
            side == Direction::Left || side == Direction::Right ? 1 : 2};
}

std::size_t wallBitsOf(SheetCell square)
{
    const std::size_t bits = wallSymbols.find(square.edge);
    return bits == std::string_view::npos ? 0 : bits;
}

char stripesAfter(Symmetry symmetry, char symbol)
{
    if (symmetry.quarterTurns % 2 == 0 || (symbol != '-' && symbol != '|'))
        return symbol;
    return symbol == '-' ? '|' : '-';
}

} // namespace

void readLayers(const Draft& draft, Sheet& sheet)
{
    for (const auto& [key, layer] : sheetLayerKeys) {
        Rows rows = Fields(draft.fields).texts(key);
        for (std::string& row : rows) {
            std::ranges::replace(row, '#', '.');
            if (layer == &SheetCell::flow)
                std::ranges::replace(row, arrowSymbol(Direction::Down), gravitySymbol(Direction::Down));
        }
        readLayer(sheet, rows, layer);
    }
}

void writeLayers(const Sheet& sheet, Json::Object& fields)
{
    for (const auto& [key, layer] : sheetLayerKeys) {
        const Rows rows = layerOf(sheet, layer);
        assign(fields, key, hasOnly(join(rows, ""), ".") ? Json() : Json(rows));
    }
}

Board boardOf(const Sheet& sheet)
{
    Result<Board> board = readSheet(sheet);
    if (!board)
        board = readSheet(withoutNonsense(sheet));
    if (!board)
        return Board(sheet.size());
    Effort effort = 0;
    std::ignore = connect(*board, effort);
    return std::move(*board);
}

Tile tileOf(SheetCell square)
{
    return readSheet(Sheet({1, 1}, square))
        .map([](const Board& board) { return board[{}]; })
        .value_or(Tile{});
}

Sheet turnedSheet(const Sheet& sheet, Symmetry symmetry)
{
    bool turnsGravity = false;
    for (const Cell cell : sheet.size())
        turnsGravity =
            turnsGravity || sheet[cell].flow != '.' || sheet[cell].link != '.' || sheet[cell].source != '.';
    Sheet image = mapped(sheet, symmetry);
    for (const Cell cell : image.size()) {
        SheetCell& square = image[cell];
        square.mark = stripesAfter(symmetry, square.mark);
        square.source = stripesAfter(symmetry, square.source);
        square.edge = '.';
        if (const std::optional<Direction> belt = arrowOf(square.track))
            square.track = arrowSymbol(symmetry.map(*belt));
        if (turnsGravity && square.tile != '#')
            square.flow = gravitySymbol(symmetry.map(arrowOf(square.flow).value_or(Direction::Down)));
        else
            square.flow = '.';
    }
    for (const Cell cell : sheet.size()) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (hasWall(sheet, cell, side))
                setWall(image, symmetry.map(cell, sheet.size()), symmetry.map(side), true);
        }
    }
    return image;
}

bool hasWall(const Sheet& sheet, Cell cell, Direction side)
{
    const auto [owner, bit] = wallBit(cell, side);
    return sheet.contains(cell) && sheet.contains(cell + side) && (wallBitsOf(sheet[owner]) & bit) != 0;
}

void setWall(Sheet& sheet, Cell cell, Direction side, bool stands)
{
    if (!sheet.contains(cell) || !sheet.contains(cell + side))
        return;
    const auto [owner, bit] = wallBit(cell, side);
    const std::size_t bits = wallBitsOf(sheet[owner]);
    sheet[owner].edge = wallSymbols[stands ? bits | bit : bits & ~bit];
}

char gravitySymbol(Direction direction)
{
    return direction == Direction::Down ? '.' : arrowSymbol(direction);
}

char arrowSymbol(Direction direction)
{
    return arrowSymbols[indexOf(direction)];
}

std::optional<Direction> arrowOf(char symbol)
{
    const std::size_t index = arrowSymbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional(allDirections[index]);
}

std::optional<char> nextPortal(const Sheet& sheet)
{
    for (const char entrance : entranceSymbols) {
        if (hasPortal(sheet, entrance) != hasPortal(sheet, exitOf(entrance)))
            return hasPortal(sheet, entrance) ? exitOf(entrance) : entrance;
    }
    const auto free =
        std::ranges::find_if(entranceSymbols, [&](char letter) { return !usesLetter(sheet, letter); });
    return free == entranceSymbols.end() ? std::nullopt : std::optional(*free);
}

Sheet withOwnPortals(Sheet part, const Sheet& sheet)
{
    for (const char taken : entranceSymbols) {
        const bool clashes = (hasPortal(part, taken) && hasPortal(sheet, taken)) ||
                             (hasPortal(part, exitOf(taken)) && hasPortal(sheet, exitOf(taken)));
        if (!clashes)
            continue;
        const auto free = std::ranges::find_if(entranceSymbols, [&](char letter) {
            return !usesLetter(sheet, letter) && !usesLetter(part, letter);
        });
        if (free == entranceSymbols.end())
            break;
        for (const Cell cell : part.size()) {
            if (char& link = part[cell].link; link == taken || link == exitOf(taken))
                link = link == taken ? *free : exitOf(*free);
        }
    }
    return part;
}

} // namespace tercet::match3

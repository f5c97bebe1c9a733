#include "app/modes/match3/brushes.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/sheetboard.h"
#include "app/scene/collage.h"
#include "core/base/text.h"
#include "core/match3/elements/geodes.h"

#include <QCoreApplication>

#include <algorithm>

namespace tercet::match3 {
namespace {

struct PieceBrushText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

bool takesMark(char tile)
{
    return isDigit(tile) || tile == '?';
}

/// Takes off the square what cannot be there with that tile.
SheetCell withTile(SheetCell square, char tile)
{
    if (tile == '#')
        return {.tile = tile, .edge = square.edge};
    square.tile = tile;
    if (!takesMark(tile))
        square.mark = square.count = '.';
    if (tile == 'G')
        square.track = '.';
    return square;
}

SheetCell withGem(SheetCell square)
{
    return takesMark(square.tile) ? square : withTile(square, '?');
}

Brush tileBrush(char symbol)
{
    const Tile tile = tileOf({symbol});
    const Art art = tileArt(tile);
    return {art.name.empty() ? Art{tile.isHole() ? "icon-close" : "cell-odd"} : art, tileName(tile),
            [symbol](SheetCell square) { return withTile(square, symbol); }};
}

Brush markBrush(char symbol)
{
    const Tile tile = tileOf({'?', symbol});
    return {tile.isChained() ? chainArt(tile) : tileArt(tile), tileName(tile),
            [symbol, isChain = tile.isChained()](SheetCell square) {
                square = withGem(square);
                square.mark = symbol;
                square.count = isChain ? square.count : '.';
                return square;
            }};
}

/// For a symbol that lies on any cell but a hole.
auto painterOf(char SheetCell::* layer, char symbol)
{
    return [layer, symbol](SheetCell square) {
        square.tile = square.tile == '#' ? '?' : square.tile;
        square.*layer = symbol;
        return square;
    };
}

Brush iceBrush(char symbol)
{
    const Tile tile = tileOf({'?', '.', symbol});
    return {iceArt(tile), iceName(tile), painterOf(&SheetCell::under, symbol)};
}

/// Its right button takes that symbol's layer off, and leaves the rest.
Brush layerBrush(Art art, const QString& name, char SheetCell::* layer, char symbol)
{
    return {.art = art,
            .name = name,
            .draw =
                [layer, paint = painterOf(layer, symbol)](Sheet& sheet, const Gesture& gesture) {
                    for (const Cell cell : gesture.cells) {
                        if (gesture.erases)
                            sheet[cell].*layer = '.';
                        else
                            sheet[cell] = paint(sheet[cell]);
                    }
                },
            .isOn = [layer, symbol](SheetCell square) { return square.*layer == symbol; }};
}

Brush bombBrush()
{
    const auto draw = [](Sheet& sheet, const Gesture& gesture) {
        constexpr std::string_view fuses = ".123456789abcdefghijklmnopqrstuvwxyz";
        for (const Cell cell : gesture.cells) {
            SheetCell& square = sheet[cell];
            if (!gesture.erases) {
                square = withGem(square);
                square.mark = square.mark == 'x' ? square.mark : '.';
            }
            square.count = fuses[gesture.erases ? 0 : gesture.amount];
        }
    };
    return {.art = kindArt(Piece::Kind::Bomb),
            .name = PieceBrushText::tr("Bomb"),
            .draw = draw,
            .isOn = [](SheetCell square) { return square.count != '.'; },
            .amount = {{PieceBrushText::tr("Fuse"), 1, DispenserRules::maxFuse, DispenserRules().fuse}},
            .tip = PieceBrushText::tr("moves until the bomb goes off")};
}

Brush lockBrush()
{
    constexpr int maxKeys = 5;
    const auto isLock = [](SheetCell square) { return square.tile >= 'A' && square.tile < 'A' + maxKeys; };
    const auto draw = [isLock](Sheet& sheet, const Gesture& gesture) {
        for (const Cell cell : gesture.cells) {
            if (!gesture.erases || isLock(sheet[cell]))
                sheet[cell] =
                    withTile(sheet[cell], gesture.erases ? '?' : static_cast<char>('A' + gesture.amount - 1));
        }
    };
    return {.art = kindArt(Piece::Kind::Lock),
            .name = PieceBrushText::tr("Lock"),
            .draw = draw,
            .isOn = isLock,
            .amount = {{PieceBrushText::tr("Keys"), 1, maxKeys, 1}},
            .tip = PieceBrushText::tr("keys that open the lock")};
}

/// A click stamps the square of four that fits there, and a drag spans a rectangle.
Region geodeRegion(const Sheet& sheet, const Gesture& gesture)
{
    const Cell from = gesture.start;
    if (from == gesture.end)
        return Region::between(from, from + Cell{from.x + 1 < sheet.size().width ? 1 : -1,
                                                 from.y + 1 < sheet.size().height ? 1 : -1});
    const auto within = [](int offset) {
        return std::clamp(offset, 1 - GeodeSpan::maxSide, GeodeSpan::maxSide - 1);
    };
    return Region::between(from, from + Cell{within(gesture.end.x - from.x), within(gesture.end.y - from.y)});
}

/// Takes away each geode that has one of the cells.
void removeGeodes(Sheet& sheet, const std::vector<Cell>& cells)
{
    const auto isGeode = [&sheet](Cell cell) { return sheet.valueAt(cell).tile == 'G'; };
    for (const Cell cell : cells) {
        Grid<bool> seen(sheet.size());
        for (const Cell part : isGeode(cell) ? flood(seen, cell, isGeode) : std::vector<Cell>{})
            sheet[part].tile = '?';
    }
}

Brush geodeBrush()
{
    const auto draw = [](Sheet& sheet, const Gesture& gesture) {
        const std::vector<Cell> cells = gesture.erases ? gesture.cells : geodeRegion(sheet, gesture).cells();
        removeGeodes(sheet, cells);
        for (const Cell cell : cells) {
            if (!gesture.erases && sheet.contains(cell))
                sheet[cell] = withTile(sheet[cell], 'G');
        }
    };
    return {.art = {"icon-geode"},
            .name = PieceBrushText::tr("Geode"),
            .draw = draw,
            .isOn = [](SheetCell square) { return square.tile == 'G'; },
            .tip = PieceBrushText::tr("Click for a geode of four cells, or drag out its size")};
}

Brush dispenserBrush(char symbol, Piece::Kind load, const QString& name)
{
    const Art art =
        collage(std::string("dispenser-brush+") + symbol,
                {{{"icon-dispenser"}, {-0.14, -0.14}, 0.72}, {kindArt(load), {0.17, 0.17}, 0.66}});
    Brush brush = layerBrush(art, name, &SheetCell::source, symbol);
    brush.tip = PieceBrushText::tr("%1, for a cell where new gems come in").arg(name);
    return brush;
}

} // namespace

std::vector<Brush> basicBrushes()
{
    std::vector<Brush> all{iceBrush('1'), iceBrush('2'), markBrush('x')};
    std::ranges::transform(std::string_view("abcmi#?0123456789*"), std::back_inserter(all), tileBrush);
    std::ranges::transform(std::string_view("-|wf"), std::back_inserter(all), markBrush);
    all.push_back(tileBrush('.'));
    return all;
}

std::vector<Brush> extraBrushes()
{
    using enum Piece::Kind;
    return {tileBrush('o'),
            bombBrush(),
            markBrush('k'),
            lockBrush(),
            geodeBrush(),
            layerBrush({"icon-paint"}, PieceBrushText::tr("Paint"), &SheetCell::floor, 'p'),
            dispenserBrush('i', Item, PieceBrushText::tr("Dispenser of acorns")),
            dispenserBrush('k', Key, PieceBrushText::tr("Dispenser of keys")),
            dispenserBrush('b', Bomb, PieceBrushText::tr("Dispenser of bombs")),
            dispenserBrush('o', Stone, PieceBrushText::tr("Dispenser of stones")),
            dispenserBrush('-', RowStriped, PieceBrushText::tr("Dispenser of gems striped across")),
            dispenserBrush('|', ColumnStriped, PieceBrushText::tr("Dispenser of gems striped down")),
            dispenserBrush('w', Wrapped, PieceBrushText::tr("Dispenser of wrapped gems")),
            dispenserBrush('f', Flyer, PieceBrushText::tr("Dispenser of flyers")),
            dispenserBrush('*', Rainbow, PieceBrushText::tr("Dispenser of rainbows"))};
}

} // namespace tercet::match3

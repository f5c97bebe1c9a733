#include "app/editor/sheet.h"

#include <algorithm>
#include <cstdlib>

namespace tercet {

Region Region::between(Cell a, Cell b)
{
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1}};
}

std::vector<Cell> Region::cells() const
{
    std::vector<Cell> all;
    for (const Cell offset : size)
        all.push_back(corner + offset);
    return all;
}

std::vector<Cell> Region::outline() const
{
    const Region inner{corner + Cell{1, 1}, {size.width - 2, size.height - 2}};
    std::vector<Cell> edge = cells();
    std::erase_if(edge, [&](Cell cell) { return inner.contains(cell); });
    return edge;
}

std::vector<Cell> lineBetween(Cell from, Cell to)
{
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int first, int last) {
            return ((2 * ((first * (steps - step)) + (last * step))) + steps) / (2 * steps);
        };
        cells.push_back({along(from.x, to.x), along(from.y, to.y)});
    }
    return cells;
}

std::vector<Cell> areaAt(const Sheet& sheet, Cell start)
{
    Grid<bool> seen(sheet.size());
    return flood(seen, start, [&](Cell cell) { return sheet[cell] == sheet[start]; });
}

Sheet cropped(const Sheet& sheet, Region region, SheetCell beyond)
{
    Sheet part(region.size);
    for (const Cell cell : region.size)
        part[cell] = sheet.valueAt(region.corner + cell, beyond);
    return part;
}

Sheet pasted(Sheet sheet, const Sheet& part, Cell corner)
{
    for (const Cell cell : part.size()) {
        if (sheet.contains(corner + cell))
            sheet[corner + cell] = part[cell];
    }
    return sheet;
}

Sheet withLines(const Sheet& sheet, int Cell::* axis, int first, int count, SheetCell beyond)
{
    Cell growth;
    growth.*axis = count;
    Sheet changed({sheet.size().width + growth.x, sheet.size().height + growth.y}, beyond);
    for (const Cell cell : changed.size()) {
        if (cell.*axis < first)
            changed[cell] = sheet[cell];
        else if (cell.*axis >= first + count)
            changed[cell] = sheet[cell - growth];
    }
    return changed;
}

Sheet mapped(const Sheet& sheet, Symmetry symmetry)
{
    Sheet image(symmetry.map(sheet.size()));
    for (const Cell cell : sheet.size())
        image[symmetry.map(cell, sheet.size())] = sheet[cell];
    return image;
}

void readLayer(Sheet& sheet, const Rows& rows, char SheetCell::* layer)
{
    for (const Cell cell : sheet.size()) {
        // A byte of a longer character would not be text on its own.
        if (cell.y < std::ssize(rows) && cell.x < std::ssize(rows[cell.y]))
            sheet[cell].*layer =
                static_cast<unsigned char>(rows[cell.y][cell.x]) < 0x80 ? rows[cell.y][cell.x] : '!';
    }
}

Rows layerOf(const Sheet& sheet, char SheetCell::* layer)
{
    return rowsOf(sheet.size(), [&](Cell cell) { return sheet[cell].*layer; });
}

} // namespace tercet

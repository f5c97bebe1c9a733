#pragma once

#include "core/base/grid.h"
#include "core/base/symmetry.h"

#include <array>

namespace tercet {

/// A cell of a board that is being drawn, as its mode's symbols in layers. A mode uses those that it needs.
struct SheetCell {
    char tile = '.';
    char mark = '.';
    char under = '.';
    char floor = '.';
    /// What stands on its right and bottom edges.
    char edge = '.';
    /// Two kinds of arrow.
    char flow = '.';
    char track = '.';
    /// What ties it to another cell.
    char link = '.';
    char count = '.';
    char source = '.';

    friend bool operator==(SheetCell, SheetCell) = default;
};

inline constexpr std::array sheetLayers{
    &SheetCell::tile, &SheetCell::mark,  &SheetCell::under, &SheetCell::floor, &SheetCell::edge,
    &SheetCell::flow, &SheetCell::track, &SheetCell::link,  &SheetCell::count, &SheetCell::source};

/// Unlike a level, it may hold anything.
using Sheet = Grid<SheetCell>;

/// A rectangle of cells, which may reach beyond a sheet.
struct Region {
    Cell corner;
    Size size;

    [[nodiscard]] static Region between(Cell a, Cell b);
    [[nodiscard]] bool contains(Cell cell) const { return size.contains(cell - corner); }
    [[nodiscard]] std::vector<Cell> cells() const;
    [[nodiscard]] std::vector<Cell> outline() const;
};

[[nodiscard]] std::vector<Cell> lineBetween(Cell from, Cell to);
/// The cells that are joined to `start` and hold the same.
[[nodiscard]] std::vector<Cell> areaAt(const Sheet& sheet, Cell start);

/// `beyond` fills what lies outside the sheet.
[[nodiscard]] Sheet cropped(const Sheet& sheet, Region region, SheetCell beyond);
[[nodiscard]] Sheet pasted(Sheet sheet, const Sheet& part, Cell corner);
/// With `count` lines of `beyond` before the line `first` or, if that is negative, without so many from there
/// on. The lines are rows if `axis` is `&Cell::y`, and columns if it is `&Cell::x`.
[[nodiscard]] Sheet withLines(const Sheet& sheet, int Cell::* axis, int first, int count, SheetCell beyond);
[[nodiscard]] Sheet mapped(const Sheet& sheet, Symmetry symmetry);

/// Puts rows of text into one layer, as far as they fit.
void readLayer(Sheet& sheet, const Rows& rows, char SheetCell::* layer);
[[nodiscard]] Rows layerOf(const Sheet& sheet, char SheetCell::* layer);

} // namespace tercet

#pragma once

#include "core/base/grid.h"
#include "core/base/symmetry.h"

namespace tercet {

/// A cell of a board that is being drawn, as its mode's symbols in up to three layers.
struct SheetCell {
    char tile = '.';
    char mark = '.';
    char under = '.';

    friend bool operator==(SheetCell, SheetCell) = default;
};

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
[[nodiscard]] Sheet mapped(const Sheet& sheet, Symmetry symmetry);

/// Puts rows of text into one layer, as far as they fit.
void readLayer(Sheet& sheet, const Rows& rows, char SheetCell::* layer);
[[nodiscard]] Rows layerOf(const Sheet& sheet, char SheetCell::* layer);

} // namespace tercet

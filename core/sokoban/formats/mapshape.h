#pragma once

#include "core/base/grid.h"
#include "core/sokoban/formats/symbolmaps.h"

// What a map in unknown symbols is like if one of them is taken for the wall.
namespace tercet::sokoban {

using GlyphCounts = std::map<Glyph, int>;

/// Short rows are filled with blanks.
[[nodiscard]] Grid<Glyph> gridOf(const SymbolMap& map);

struct MapShape {
    /// The largest area that the walls enclose or, if the map has open edges, all but the walls.
    std::vector<Cell> room;
    GlyphCounts inRoom;
    bool isEnclosed = false;
    /// Random colours almost never are, and most Sokoban levels are.
    bool isLikeSokoban = false;
};

[[nodiscard]] MapShape shapeOf(const Grid<Glyph>& grid, Glyph wall);

} // namespace tercet::sokoban

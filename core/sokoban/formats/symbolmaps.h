#pragma once

#include "core/sokoban/formats/glyphlines.h"

#include <functional>
#include <map>
#include <vector>

// Finds the boards in a text whose symbols are not XSB's, among titles, sizes and the punctuation of source
// code.
namespace tercet::sokoban {

/// The XSB symbol for each character that has one, with `-` for floor.
using Legend = std::map<Glyph, char>;

struct SymbolMap {
    /// From 1.
    int line = 0;
    /// One for each line, without commas, quotation marks or the blanks that only part the cells.
    std::vector<GlyphRow> rows;
};

/// The start of a text, which is enough to tell how it is written.
[[nodiscard]] std::string_view sampleOf(std::string_view text);

/// Visits each block of rows until `visit` returns false. With an empty legend the rows are told by their
/// shape alone: they are digits, or they start and end with something that walls are drawn in.
void forEachSymbolMap(std::string_view text, const Legend& legend,
                      const std::function<bool(SymbolMap)>& visit);

} // namespace tercet::sokoban

#pragma once

#include <string>
#include <string_view>

// The cells of one line of a map in unknown symbols, without the punctuation around them.
namespace tercet::sokoban {

/// One character of a text: its UTF-8 bytes, as one number.
using Glyph = char32_t;
using GlyphRow = std::u32string;

[[nodiscard]] GlyphRow glyphsOf(std::string_view text);
[[nodiscard]] std::string textOfGlyph(Glyph glyph);

/// Stands for a cell that is longer than one character.
inline constexpr Glyph mistypedCell = U'?';

struct LineOfCells {
    GlyphRow cells;
    bool isSeparated = false;
    bool isNumbers = false;
    bool isRow = false;
};

/// No cells for a line that cannot be a row.
[[nodiscard]] LineOfCells cellsOfLine(std::string_view line, bool isSpaced);
/// Whether three equal glyphs follow each other, as in a wall.
[[nodiscard]] bool hasWallRun(const GlyphRow& cells);
/// Whether more walls are written as "1 1 1" than as "111".
[[nodiscard]] bool isWrittenSpaced(std::string_view sample);
/// Whether a line is only a few small numbers, as the size or the number of a board is.
[[nodiscard]] bool isNumbersLine(std::string_view line);

} // namespace tercet::sokoban

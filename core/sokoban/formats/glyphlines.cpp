#include "core/sokoban/formats/glyphlines.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr std::size_t minRowCells = 3;
/// Far beyond the largest board with all its commas, so that a board that is too large is still reported.
constexpr std::size_t maxRowBytes = std::size_t{32} * limits::sokobanSide;
constexpr std::string_view sourceMarks = "[]{}()\"', \t;";

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        parts.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

std::string_view strippedOf(std::string_view text, std::string_view marks)
{
    text = text.substr(0, text.find_last_not_of(marks) + 1);
    return text.substr(std::min(text.find_first_not_of(marks), text.size()));
}

/// One cell for each part, and a blank for an empty one. Programs write -1 for nothing, and spreadsheets 1.0
/// for 1. One longer part among several is a typing error. With more the line is no row, and this is empty.
GlyphRow cellsOfParts(const std::vector<std::string_view>& parts)
{
    GlyphRow cells;
    for (const std::string_view part : parts) {
        const std::string_view cell = strippedOf(part, sourceMarks);
        const bool isOneCell = cell == "-1" || (cell.size() == 3 && cell.ends_with(".0"));
        const GlyphRow glyphs = glyphsOf(isOneCell ? cell.substr(0, 1) : cell);
        if (glyphs.size() > 1 && (parts.size() <= minRowCells || cells.find(mistypedCell) != GlyphRow::npos))
            return {};
        cells += glyphs.size() > 1 ? mistypedCell : glyphs.empty() ? U' ' : glyphs.front();
    }
    return cells;
}

/// A row of an array without the declaration before it and the remark behind it.
std::string_view withoutSourceAround(std::string_view line)
{
    const std::size_t open = line.find_first_of("{[", line.find('=') + 1);
    if (open == std::string_view::npos || !hasAny(line, ","))
        return line;
    return trimmedRight(line.substr(open, std::min(line.find("//", open), line.find("/*", open)) - open));
}

/// For a line with blanks between its cells.
GlyphRow spacedCells(std::string_view line)
{
    const GlyphRow glyphs = glyphsOf(line);
    GlyphRow cells;
    // If every second column is blank, a blank in the others is a cell.
    const std::size_t start = glyphs.find_first_not_of(U' ') % 2;
    bool isInColumns = !hasAny(line, "\t");
    for (std::size_t x = start; x < glyphs.size() && isInColumns; x += 2) {
        cells += glyphs[x];
        isInColumns = x + 1 == glyphs.size() || glyphs[x + 1] == U' ';
    }
    if (isInColumns)
        return cells;
    std::vector<std::string_view> parts = splitAt(strippedOf(line, sourceMarks), " \t");
    std::erase(parts, std::string_view());
    return cellsOfParts(parts);
}

} // namespace

GlyphRow glyphsOf(std::string_view text)
{
    GlyphRow glyphs;
    for (std::size_t i = 0; i < text.size();) {
        const std::string_view character = characterAt(text, i);
        i += character.size();
        Glyph glyph = 0;
        for (const char byte : character.substr(0, sizeof(Glyph)))
            glyph = (glyph << 8U) | static_cast<unsigned char>(byte);
        // This one only asks for the picture form of the character before it.
        if (character != "\ufe0f")
            glyphs += glyph == U'\t' ? U' ' : glyph;
    }
    return glyphs;
}

std::string textOfGlyph(Glyph glyph)
{
    std::string text;
    for (; glyph != 0; glyph >>= 8U)
        text.insert(text.begin(), static_cast<char>(glyph & 0xFFU));
    return text;
}

bool isNumbersLine(std::string_view line)
{
    constexpr std::size_t maxNumbers = 4;
    constexpr std::size_t maxDigits = 3;
    static constexpr ByteSet symbols("0123456789, \t");
    if (line.size() > 2 * maxNumbers * maxDigits || !symbols.covers(line))
        return false;
    std::vector<std::string_view> numbers = splitAt(line, ", \t");
    std::erase(numbers, std::string_view());
    return !numbers.empty() && numbers.size() <= maxNumbers &&
           std::ranges::all_of(numbers, [](std::string_view number) {
               return number.size() < maxDigits ||
                      (number.size() == maxDigits && !hasOnly(number, number.substr(0, 1)));
           });
}

LineOfCells cellsOfLine(std::string_view line, bool isSpaced)
{
    line = withoutSourceAround(trimmedRight(unquoted(line)));
    if (line.size() < minRowCells || line.size() > maxRowBytes)
        return {};
    LineOfCells read{.isNumbers = isNumbersLine(line)};
    const std::string_view bare = strippedOf(line, "[]{}(),;+\\ \t");
    const bool isString =
        bare.size() > 2 && hasAny("\"'", bare.substr(0, 1)) && bare.find(bare.front(), 1) == bare.size() - 1;
    if (isString) {
        read.cells = glyphsOf(
            bare.substr(1, bare.size() - (bare.substr(0, bare.size() - 1).ends_with("\\n") ? 4 : 2)));
    } else if (std::ranges::count(bare, ',') >= 2 || std::ranges::count(bare, ';') >= 2) {
        read.cells = cellsOfParts(splitAt(strippedOf(line, " \t"), ",;"));
        read.isSeparated = !read.cells.empty();
    }
    if (read.cells.empty()) {
        read.cells = isSpaced ? spacedCells(line) : glyphsOf(line);
        read.isSeparated = isSpaced;
    }
    read.cells.resize(read.cells.find_last_not_of(U' ') + 1);
    return read.cells.size() >= minRowCells ? read : LineOfCells();
}

bool hasWallRun(const GlyphRow& cells)
{
    for (std::size_t x = 2; x < cells.size(); ++x) {
        if (cells[x] != U' ' && cells[x] == cells[x - 1] && cells[x] == cells[x - 2])
            return true;
    }
    return false;
}

bool isWrittenSpaced(std::string_view sample)
{
    int balance = 0;
    for (LineReader lines(sample); const std::optional<std::string_view> line = lines.next();) {
        if (!hasOnly(*line, "-=*~_/ ") && line->size() <= maxRowBytes)
            balance += hasWallRun(glyphsOf(*line)) ? -1 : static_cast<int>(hasWallRun(spacedCells(*line)));
    }
    return balance > 0;
}

} // namespace tercet::sokoban

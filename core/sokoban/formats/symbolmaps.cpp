#include "core/sokoban/formats/symbolmaps.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tercet::sokoban {
namespace {

constexpr std::size_t minRowCells = 3;
/// A line of more different characters is words.
constexpr std::size_t maxGlyphsInRow = 10;
/// Far beyond the largest board with all its commas, so that a board that is too large is still reported.
constexpr std::size_t maxRowBytes = std::size_t{32} * limits::sokobanSide;
constexpr std::size_t maxLinesAtOnce = std::size_t{8} * limits::sokobanSide;
constexpr Glyph mistypedCell = U'?';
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

struct LineOfCells {
    GlyphRow cells;
    bool isSeparated = false;
    bool isNumbers = false;
    bool isRow = false;
};

/// No cells for a line that cannot be a row.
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

/// Whether three equal glyphs follow each other, as in a wall.
bool hasWallRun(const GlyphRow& cells)
{
    for (std::size_t x = 2; x < cells.size(); ++x) {
        if (cells[x] != U' ' && cells[x] == cells[x - 1] && cells[x] == cells[x - 2])
            return true;
    }
    return false;
}

/// Whether more walls are written as "1 1 1" than as "111".
bool isWrittenSpaced(std::string_view sample)
{
    int balance = 0;
    for (LineReader lines(sample); const std::optional<std::string_view> line = lines.next();) {
        if (!hasOnly(*line, "-=*~_/ ") && line->size() <= maxRowBytes)
            balance += hasWallRun(glyphsOf(*line)) ? -1 : static_cast<int>(hasWallRun(spacedCells(*line)));
    }
    return balance > 0;
}

std::set<Glyph> distinctGlyphs(const GlyphRow& cells)
{
    std::set<Glyph> glyphs(cells.begin(), cells.end());
    glyphs.erase(U' ');
    return glyphs;
}

class RowJudge {
public:
    RowJudge(std::string_view text, const Legend& legend)
        : m_legend(&legend),
          m_isSpaced(isWrittenSpaced(sampleOf(text)))
    {
        for (const auto& [glyph, symbol] : legend) {
            if (symbol == '#')
                m_walls += glyph;
            if (symbol == '#' || symbol == '-')
                m_edges += glyph;
        }
        // Where the walls are something else, "#" starts a remark.
        if (m_walls.size() > 1)
            std::erase(m_walls, U'#');
        std::set<Glyph> drawn;
        for (LineReader lines(legend.empty() ? sampleOf(text) : "");
             const std::optional<std::string_view> line = lines.next();) {
            const GlyphRow cells = cellsOfLine(*line, m_isSpaced).cells;
            if (std::set<Glyph> glyphs = distinctGlyphs(cells); glyphs.size() <= 2 && hasWallRun(cells))
                drawn.merge(glyphs);
        }
        constexpr std::size_t maxEdges = 32;
        m_edges.append(GlyphRow(drawn.begin(), drawn.end()), 0, maxEdges);
    }

    [[nodiscard]] LineOfCells read(std::string_view text) const
    {
        LineOfCells line = cellsOfLine(text, m_isSpaced);
        GlyphRow sound = line.cells;
        if (line.isSeparated)
            std::erase(sound, mistypedCell);
        if (sound.find_first_not_of(U' ') == GlyphRow::npos || !mayBeRow(sound))
            return {};
        line.isRow = !line.isNumbers && sound == line.cells && isSurelyRow(sound);
        return line;
    }

private:
    [[nodiscard]] std::size_t unknownIn(const GlyphRow& cells) const
    {
        return std::ranges::count_if(cells, [&](Glyph glyph) { return !m_legend->contains(glyph); });
    }

    [[nodiscard]] static bool isDigits(const GlyphRow& cells)
    {
        return cells.find_first_not_of(U"0123456789 ") == GlyphRow::npos;
    }

    [[nodiscard]] bool isFramed(const GlyphRow& cells) const
    {
        return m_edges.find(cells[cells.find_first_not_of(U' ')]) != GlyphRow::npos &&
               m_edges.find(cells.back()) != GlyphRow::npos;
    }

    /// A row with a character that the legend lacks stays in its board, so that it is reported.
    [[nodiscard]] bool mayBeRow(const GlyphRow& cells) const
    {
        if (m_legend->empty())
            return distinctGlyphs(cells).size() <= maxGlyphsInRow &&
                   (isDigits(cells) || cells.find_first_of(m_edges) != GlyphRow::npos);
        const std::size_t unknown = unknownIn(cells);
        return unknown == 0 || (isDigits(cells) && unknown < cells.size()) ||
               (isFramed(cells) && cells.find_first_of(m_walls) != GlyphRow::npos);
    }

    [[nodiscard]] bool isSurelyRow(const GlyphRow& cells) const
    {
        if (isDigits(cells))
            return true;
        return m_legend->empty()
                   ? isFramed(cells)
                   : cells.find_first_of(m_walls) != GlyphRow::npos && 2 * unknownIn(cells) < cells.size();
    }

    const Legend* m_legend;
    bool m_isSpaced;
    GlyphRow m_walls;
    /// What a row may start and end with.
    GlyphRow m_edges;
};

/// A doubtful line is a row if it is as long as a row next to it, or if it lies between rows and is no
/// heading.
void settleDoubtfulRows(std::vector<LineOfCells>& run)
{
    const auto spread = [](auto first, const auto& last) {
        for (auto next = first + 1; next != last; first = next++) {
            if (next->cells.size() == first->cells.size() &&
                (first->isRow || (first->isSeparated && next->isSeparated)))
                first->isRow = next->isRow = true;
        }
    };
    spread(run.begin(), run.end());
    spread(run.rbegin(), run.rend());
    const bool hasBlankFloor = std::ranges::any_of(run, [](const LineOfCells& line) {
        return line.isRow && line.cells.find(U' ', line.cells.find_first_not_of(U' ')) != GlyphRow::npos;
    });
    const auto first = std::ranges::find_if(run, &LineOfCells::isRow);
    const auto last = std::find_if(run.rbegin(), run.rend(), std::mem_fn(&LineOfCells::isRow)).base();
    for (auto line = first; line < last; ++line)
        line->isRow = line->isRow || !line->isNumbers || hasBlankFloor;
}

/// Numbers above or below a rectangle of digits, such as the places of its boxes, are no rows. A short row of
/// a ragged map would hold only walls and what is outside them.
void dropListsOfNumbers(std::vector<LineOfCells>& run)
{
    const std::size_t width = run[run.size() / 2].cells.size();
    const auto hasWidth = [&](const LineOfCells& line) { return line.cells.size() == width; };
    if (3 * std::ranges::count_if(run, hasWidth) < 2 * std::ssize(run))
        return;
    const auto drop = [&](auto first, const auto& last) {
        for (bool afterRow = false; first != last; afterRow = (first++)->isRow) {
            if (!afterRow && first->isSeparated && !hasWidth(*first) &&
                distinctGlyphs(first->cells).size() > 2)
                first->isRow = false;
        }
    };
    drop(run.begin(), run.end());
    drop(run.rbegin(), run.rend());
}

/// `run` starts at line `number`.
bool visitMapsOf(std::vector<LineOfCells> run, int number, const std::function<bool(SymbolMap)>& visit)
{
    settleDoubtfulRows(run);
    dropListsOfNumbers(run);
    for (std::size_t i = 0; i < run.size(); ++i) {
        SymbolMap map{number + static_cast<int>(i)};
        for (; i < run.size() && run[i].isRow; ++i)
            map.rows.push_back(std::move(run[i].cells));
        if (!map.rows.empty() && !visit(std::move(map)))
            return false;
    }
    return true;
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

std::string_view sampleOf(std::string_view text)
{
    constexpr std::size_t sampleBytes = 256U << 10U;
    return text.size() <= sampleBytes ? text : text.substr(0, text.rfind('\n', sampleBytes) + 1);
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

void forEachSymbolMap(std::string_view text, const Legend& legend,
                      const std::function<bool(SymbolMap)>& visit)
{
    const RowJudge judge(text, legend);
    std::vector<LineOfCells> run;
    int number = 0;
    for (LineReader lines(text);;) {
        const std::optional<std::string_view> raw = lines.next();
        LineOfCells line = judge.read(raw.value_or(""));
        if (!run.empty() && (line.cells.empty() || run.size() == maxLinesAtOnce) &&
            !visitMapsOf(std::exchange(run, {}), number, visit))
            return;
        if (!raw)
            return;
        number = run.empty() ? lines.number() : number;
        if (!line.cells.empty())
            run.push_back(std::move(line));
    }
}

} // namespace tercet::sokoban

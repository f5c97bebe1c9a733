#include "core/sokoban/formats/symbolmaps.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tercet::sokoban {
namespace {

/// A line of more different characters is words.
constexpr std::size_t maxGlyphsInRow = 10;
constexpr std::size_t maxLinesAtOnce = std::size_t{8} * limits::sokobanSide;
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

std::string_view sampleOf(std::string_view text)
{
    constexpr std::size_t sampleBytes = 256U << 10U;
    return text.size() <= sampleBytes ? text : text.substr(0, text.rfind('\n', sampleBytes) + 1);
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

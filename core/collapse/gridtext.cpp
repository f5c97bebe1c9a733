#include "core/collapse/gridtext.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collapse/gameid.h"
#include "core/collapse/gridforms.h"
#include "core/collapse/mode.h"
#include "core/game/packsize.h"

#include <algorithm>
#include <array>

namespace tercet::collapse {
namespace {

constexpr ByteSet separators(" \t,;|\"[]");
constexpr ByteSet cellSymbols("0123456789.");
/// A line without these is its own cells: they are the separators, and the first bytes of full-width
/// characters.
constexpr ByteSet notCells(" \t,;|\"[]\xE3\xEF");
/// A draft with its rules, and its share of the room in a list that grows.
constexpr std::int64_t bytesPerLevel = 2 * sizeof(Draft);

/// Full-width digits and commas, as a Chinese or Japanese keyboard types them, become plain ones.
std::string halfWidth(std::string_view line)
{
    if (!hasAny(line, "\xE3") && !hasAny(line, "\xEF"))
        return std::string(line);
    std::string plain;
    for (std::size_t i = 0; i < line.size(); i += characterAt(line, i).size()) {
        const std::string_view character = characterAt(line, i);
        if (character >= "\uff0c" && character <= "\uff19")
            plain += static_cast<char>(',' + (character.back() - "\uff0c"[2]));
        else
            plain += character == "\u3000" ? " " : character;
    }
    return plain;
}

/// The symbols of a row without its separators. Between commas a cell is one digit. "1.0" from a spreadsheet
/// is one too; "10" is a mistake, and keeps its comma so that it is reported.
std::string cellsOf(std::string_view line)
{
    if (!notCells.anyIn(line))
        return std::string(line);
    std::string cells;
    const std::string plain = halfWidth(line);
    const bool listed = plain.find(',') < plain.size() - 1;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::size_t start = cells.size();
        std::ranges::copy_if(rest.substr(0, comma), std::back_inserter(cells),
                             [](char c) { return !separators.has(c); });
        rest.remove_prefix(std::min(comma + 1, rest.size()));
        if (listed && cells.size() == start + 3 && cells.ends_with(".0"))
            cells.resize(start + 1);
        if (listed && cells.size() > start + 1)
            cells += ',';
    }
    return cells;
}

bool isRow(std::string_view cells)
{
    return cellSymbols.covers(cells);
}

/// A row with a typing error stays in its grid, so that the level's check reports it. Read as prose, it would
/// cut the grid in two.
bool isMistypedRow(std::string_view line, std::string_view cells)
{
    if (std::ranges::count(line, ',') >= 2 && isDigit(line.back()) &&
        trimmed(line.substr(line.rfind(',') + 1)).size() == 1)
        return true;
    const auto digits = std::ranges::count_if(cells, isDigit);
    return digits >= 2 && std::ssize(cells) - digits == 1 && cells.front() != '#';
}

/// A mail program may have broken the ID after a comma.
void takeGameId(std::string id, LineReader& lines, Draft& draft)
{
    for (LineReader ahead = lines; id.ends_with(','); lines = ahead) {
        const std::string_view more = trimmed(unquoted(ahead.next().value_or("")));
        if (more.empty() || !hasOnly(more, "0123456789, "))
            break;
        id += more;
    }
    Draft read = readGameId(id);
    draft.rows = std::move(read.rows);
    draft.problem = std::move(read.problem);
}

/// Reads a text line by line.
class GridReader {
public:
    GridReader(std::string_view text, const ReadHints& hints)
        : m_lines(text),
          m_memory(memoryToRead(text)),
          m_hints(&hints)
    {
    }

    Result<Pack> read()
    {
        while (const std::optional<std::string_view> raw = m_lines.next()) {
            if (m_pack.size() > limits::levels)
                break;
            if (m_memory.isSpent())
                return fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
            readLine(trimmed(unquoted(*raw)));
            if (m_inGrid && std::ssize(m_pack.levels.back().rows) > limits::items)
                return fail(makeError(ErrorCode::BoardTooLarge, limits::collapseSide),
                            {.line = m_pack.levels.back().line});
        }
        endGrid();
        if (m_pack.size() > limits::levels)
            return fail(ErrorCode::TooManyLevels, limits::levels);
        return hasGrid() ? Result<Pack>(std::move(m_pack)) : fail(ErrorCode::NoLevels);
    }

private:
    /// A size may take a line for each of its numbers, after one with the number of the board.
    static constexpr std::size_t maxHeadLines = 3;

    [[nodiscard]] bool knowsOtherForms() const { return m_hints->version > 1; }

    void readLine(std::string_view line)
    {
        if (line.empty()) {
            endGrid();
        } else if (const std::string id = gameIdIn(line, m_hints->version); !id.empty()) {
            endGrid();
            beginLevel();
            takeGameId(id, m_lines, m_pack.levels.back());
            m_memory.take(bytesOf(m_pack.levels.back()));
            m_hasId = true;
        } else if (std::optional<ListedRow> listed =
                       knowsOtherForms() && !line.starts_with(';') ? listedRowIn(line) : std::nullopt) {
            addRow(line, std::move(*listed));
        } else if (std::string cells = cellsOf(line);
                   !cells.empty() && !line.starts_with(';') && (isRow(cells) || isMistypedRow(line, cells))) {
            addRow(line, {std::move(cells)});
        } else {
            endGrid();
            if (!cells.empty())
                addWords(line);
        }
    }

    void addWords(std::string_view line)
    {
        m_hasProse = m_hasProse || !line.starts_with(';');
        if (m_pack.levels.empty() && m_pack.about.title.empty())
            m_pack.about.title = m_title;
        m_title = trimmed(line.substr(line.starts_with(';') ? 1 : 0));
    }

    void beginLevel()
    {
        m_memory.take(bytesPerLevel + heapBytesOfText(m_title.size()));
        Draft& draft = m_pack.levels.emplace_back(
            Draft{.about = {std::exchange(m_title, {})}, .line = m_lines.number()});
        if (!m_hints->rules.empty())
            draft.fields.emplace_back("rules", m_hints->rules);
    }

    void addRow(std::string_view line, ListedRow row)
    {
        if (!std::exchange(m_inGrid, true))
            beginLevel();
        Rows& rows = m_pack.levels.back().rows;
        m_memory.take(bytesOfText(row.cells.size()));
        rows.push_back(std::move(row.cells));
        if (rows.size() <= maxHeadLines)
            m_head[rows.size() - 1] = line;
        if (row.problem && m_problems.size() <= maxHeadLines)
            m_problems.push_back(row.problem->at({.row = static_cast<int>(rows.size())}));
    }

    /// How many of a grid's first lines are no rows, but give its size or its number.
    [[nodiscard]] std::size_t headLinesOf(const Rows& rows) const
    {
        const std::size_t width = rows.back().size();
        const auto isSeparated = [&](std::size_t y) { return m_head[y].size() > rows[y].size(); };
        const auto fits = [&](std::size_t y) {
            return rows[y].size() == width && isRow(rows[y]) &&
                   (y + 1 >= std::min(rows.size(), maxHeadLines) || !isSeparated(y) || isSeparated(y + 1));
        };
        std::size_t count = 0;
        while (count < maxHeadLines && count + 1 < rows.size() && !fits(count))
            ++count;
        const Size size{static_cast<int>(width), static_cast<int>(rows.size() - count)};
        const auto isNumber = [&](std::size_t y) {
            return toInteger(m_head[y]) && m_head[y].size() + 2 < width;
        };
        if (count == 0 || rows[count].size() != width)
            return 0;
        const bool hasSize =
            statesSize(m_head[count - 1], size) ||
            (count > 1 &&
             statesSize(std::string(m_head[count - 2]).append(" ").append(m_head[count - 1]), size));
        return hasSize || (count == 1 && isNumber(0) && size.height > 1) ? count : 0;
    }

    void endGrid()
    {
        if (!std::exchange(m_inGrid, false))
            return;
        Draft& draft = m_pack.levels.back();
        if (const int head = knowsOtherForms() ? static_cast<int>(headLinesOf(draft.rows)) : 0; head > 0) {
            draft.rows.erase(draft.rows.begin(), draft.rows.begin() + head);
            draft.line += head;
            std::erase_if(m_problems, [&](Error& problem) { return (problem.place.row -= head) < 1; });
        }
        if (!m_problems.empty())
            draft.problem = std::exchange(m_problems, {}).front();
        // A list holds room for as much again. In a very long one that room is never touched, and costs
        // nothing.
        constexpr std::size_t maxRowsToShrink = 100'000;
        if (draft.rows.size() < maxRowsToShrink)
            draft.rows.shrink_to_fit();

        // An empty line may part the size from its grid.
        const std::pair<std::string_view, int> above =
            std::exchange(m_loneLine, {draft.rows.size() == 1 ? m_head[0] : "", m_pack.size()});
        if (knowsOtherForms() && above.second == m_pack.size() - 1 && draft.rows.size() > 1 &&
            statesSize(above.first, sizeOf(draft.rows))) {
            Draft& sizeLine = m_pack.levels[m_pack.size() - 2];
            if (draft.about.title.empty())
                draft.about.title = std::move(sizeLine.about.title);
            sizeLine = std::move(draft);
            m_pack.levels.pop_back();
        }
    }

    /// Neither a lone number in prose, such as a year, nor a table of names and figures makes the text a
    /// pack.
    [[nodiscard]] bool hasGrid() const
    {
        const auto isOfNumbers = [](const std::string& row) { return hasOnly(row, "0123456789.?"); };
        const auto isGrid = [&](const Draft& draft) {
            return draft.rows.size() > 1 &&
                   (!knowsOtherForms() || std::ranges::any_of(draft.rows, isOfNumbers));
        };
        return m_hasId || std::ranges::any_of(m_pack.levels, isGrid) ||
               (!m_pack.levels.empty() && !m_hasProse && isRow(m_pack.levels.front().rows.front()));
    }

    LineReader m_lines;
    Allowance m_memory;
    const ReadHints* m_hints;
    Pack m_pack{.mode = &mode()};
    std::string m_title;
    /// The first lines of the open grid as they were written, and its first numbers that are no colours.
    std::array<std::string_view, maxHeadLines> m_head;
    std::vector<Error> m_problems;
    /// The last grid's line if it has only one, and its number in the pack.
    std::pair<std::string_view, int> m_loneLine;
    bool m_inGrid = false;
    bool m_hasProse = false;
    bool m_hasId = false;
};

} // namespace

Result<Pack> readGrids(std::string_view text, const ReadHints& hints)
{
    const Result<std::optional<std::string>> digits =
        hints.version > 1 ? withDigitsForLetters(text) : std::nullopt;
    if (digits && *digits)
        return GridReader(**digits, hints).read();
    Result<Pack> pack = GridReader(text, hints).read();
    return pack || digits ? std::move(pack) : fail(digits.error());
}

} // namespace tercet::collapse

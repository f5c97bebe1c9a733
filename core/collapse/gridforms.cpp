#include "core/collapse/gridforms.h"

#include "core/base/byteset.h"
#include "core/base/text.h"
#include "core/game/tileboard.h"

#include <algorithm>
#include <set>

namespace tercet::collapse {
namespace {

constexpr ByteSet cellSeparators(" \t,;|\"'[]{}");

std::vector<std::string_view> partsBetween(std::string_view line, const ByteSet& marks)
{
    std::vector<std::string_view> parts;
    while (!line.empty()) {
        const std::size_t length = marks.lengthBefore(line);
        if (length > 0)
            parts.push_back(line.substr(0, length));
        line.remove_prefix(std::min(length + 1, line.size()));
    }
    return parts;
}

/// The cells of a line of letters of one case, all together or each by itself. Empty for any other line.
std::string letterCellsOf(std::string_view line)
{
    static constexpr ByteSet upper("ABCDEFGHIJKLMNOPQRSTUVWXYZ. \t,;|\"'[]{}");
    static constexpr ByteSet lower("abcdefghijklmnopqrstuvwxyz. \t,;|\"'[]{}");
    line = trimmed(unquoted(line));
    if (line.size() < 2 || line.starts_with(';') || !(upper.covers(line) || lower.covers(line)))
        return {};
    const std::vector<std::string_view> parts = partsBetween(line, cellSeparators);
    std::string cells;
    for (const std::string_view part : parts)
        cells += part;
    return cells.size() >= 2 && (parts.size() == 1 || parts.size() == cells.size()) ? cells : std::string();
}

std::set<char> lettersOfRows(const Rows& rows)
{
    std::set<char> letters;
    for (const std::string& row : rows)
        std::ranges::copy_if(row, std::inserter(letters, letters.end()), isLetter);
    return letters;
}

/// Colours repeat far more often than the letters of a list of words.
bool isLetterGrid(const Rows& rows)
{
    constexpr std::size_t minCellsForEachColor = 2;
    constexpr std::size_t minCellsForEachIfDoubtful = 5;
    const std::set<char> letters = lettersOfRows(rows);
    const std::size_t cells = join(rows, "").size();
    const bool isSure = cells == rows.size() * rows.front().size() && letters.size() <= maxColors;
    return rows.size() >= 2 && !letters.empty() &&
           cells >= letters.size() * (isSure ? minCellsForEachColor : minCellsForEachIfDoubtful) &&
           (isSure || letters.size() <= maxColors || cells == rows.size() * rows.front().size());
}

struct LetterGrid {
    int line = 0;
    Rows rows;
};

std::vector<LetterGrid> letterGridsIn(std::string_view text)
{
    std::vector<LetterGrid> grids;
    LetterGrid block;
    for (LineReader lines(text);;) {
        const std::optional<std::string_view> line = lines.next();
        std::string cells = letterCellsOf(line.value_or(""));
        if (!cells.empty()) {
            block.line = block.rows.empty() ? lines.number() : block.line;
            block.rows.push_back(std::move(cells));
            continue;
        }
        // A title of one word may touch its grid.
        if (block.rows.size() > 2 && block.rows[0].size() != block.rows[1].size() &&
            !std::ranges::includes(lettersOfRows({block.rows.begin() + 1, block.rows.end()}),
                                   lettersOfRows({block.rows[0]}))) {
            block.rows.erase(block.rows.begin());
            ++block.line;
        }
        if (!block.rows.empty() && isLetterGrid(block.rows))
            grids.push_back(std::move(block));
        block = {};
        if (!line)
            return grids;
    }
}

} // namespace

Result<std::optional<std::string>> withDigitsForLetters(std::string_view text)
{
    // The grids are held twice for a moment.
    constexpr std::size_t maxBytes = 8U << 20U;
    const std::vector<LetterGrid> grids = letterGridsIn(text.size() <= maxBytes ? text : "");
    if (grids.empty())
        return std::nullopt;
    std::set<char> letters;
    for (const LetterGrid& grid : grids) {
        letters.merge(lettersOfRows(grid.rows));
        if (letters.size() > maxColors)
            return fail(makeError(ErrorCode::TooManyColors, maxColors), {.line = grid.line});
    }
    const std::string order(letters.begin(), letters.end());
    std::string digits;
    auto grid = grids.begin();
    for (LineReader lines(text); const std::optional<std::string_view> line = lines.next(); digits += '\n') {
        if (grid != grids.end() && lines.number() == grid->line + std::ssize(grid->rows))
            ++grid;
        if (grid == grids.end() || lines.number() < grid->line) {
            digits += *line;
            continue;
        }
        for (const char cell : grid->rows[lines.number() - grid->line])
            digits += isLetter(cell) ? static_cast<char>('0' + order.find(cell)) : cell;
    }
    return digits;
}

std::optional<ListedRow> listedRowIn(std::string_view line)
{
    static constexpr ByteSet symbols("0123456789.- \t,;|\"'[]{}");
    // Far more than the widest row with all its marks.
    constexpr std::size_t maxBytes = 4096;
    if (line.size() > maxBytes || !cellSeparators.anyIn(line) || !symbols.covers(line) ||
        std::ranges::none_of(line, isDigit))
        return std::nullopt;
    std::vector<std::string_view> parts = partsBetween(line, cellSeparators);
    // A spreadsheet writes "1.0".
    for (std::string_view& part : parts)
        part.remove_suffix(part.size() > 2 && part.ends_with(".0") && isDigit(part.front()) ? 2 : 0);
    if (parts.size() < 2 || std::ranges::any_of(parts, [](std::string_view part) { return part.size() > 2; }))
        return std::nullopt;
    ListedRow row;
    for (const std::string_view part : parts) {
        row.cells += part.size() == 1 ? part.front() : '?';
        if (part.size() > 1 && !row.problem)
            row.problem = makeError(ErrorCode::BadSymbol, excerpt(part))
                              .at({.column = static_cast<int>(row.cells.size())});
    }
    return row;
}

bool statesSize(std::string_view line, Size size)
{
    static constexpr ByteSet marks(" \t,;xX*");
    constexpr std::size_t maxBytes = 24;
    constexpr std::size_t maxNumbers = 4;
    std::vector<std::int64_t> numbers;
    for (const std::string_view part : partsBetween(line.size() <= maxBytes ? line : "", marks)) {
        const std::optional<std::int64_t> number = toInteger(part);
        if (!number || (part.size() > 1 && part.front() == '0'))
            return false;
        numbers.push_back(*number);
    }
    if (numbers.size() == 1)
        return numbers.front() == size.width && size.width == size.height;
    const auto isSize = [&](std::int64_t a, std::int64_t b) {
        return std::minmax(a, b) == std::minmax<std::int64_t>(size.width, size.height);
    };
    return numbers.size() <= maxNumbers && std::ranges::adjacent_find(numbers, isSize) != numbers.end();
}

} // namespace tercet::collapse

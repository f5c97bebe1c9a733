#include "core/sokoban/formats/sokmargins.h"

#include "core/base/byteset.h"
#include "core/base/grid.h"
#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace tercet::sokoban {
namespace {

constexpr ByteSet symbolsBesideFiller("#@+$*.-_ \t");
/// These mean something else in a row.
constexpr ByteSet neverFillers("123456789()|pPbB");
constexpr std::size_t minBoardRows = 3;
/// Room for a few boards that touch.
constexpr std::size_t maxFilledRows = std::size_t{4} * limits::sokobanSide;
constexpr Effort effortPerFilledCell = 12;

bool isRowOrText(const SokLine& line)
{
    return line.kind == SokLine::Kind::Row || line.kind == SokLine::Kind::Text;
}

/// What stands between the quotation marks of a line such as `"#@$.#",` if that has a wall.
std::optional<std::string_view> quotedRowIn(const SokLine& line)
{
    std::string_view text = line.kind == SokLine::Kind::Text ? trimmed(line.text()) : std::string_view();
    if (text.empty() || !hasAny("\"'[{(", text.substr(0, 1)))
        return std::nullopt;
    text = text.substr(0, text.find_last_not_of(",;+)]}\\ ") + 1);
    text.remove_prefix(std::min(text.find_first_not_of("[{( "), text.size()));
    if (text.size() < 3 || !hasAny("\"'", text.substr(0, 1)) || text.back() != text.front())
        return std::nullopt;
    text = text.substr(1, text.size() - 2);
    text.remove_suffix(text.ends_with("\\n") ? 2 : 0);
    return hasAny(text, "#") && !hasAny(text, "\"'") ? std::optional(trimmedRight(text)) : std::nullopt;
}

void unquoteRows(std::vector<SokLine>& lines)
{
    const auto isQuoted = [](const SokLine& line) { return quotedRowIn(line).has_value(); };
    for (auto first = lines.begin(); first != lines.end();) {
        first = std::find_if(first, lines.end(), isQuoted);
        const std::span<SokLine> run(first, std::find_if_not(first, lines.end(), isQuoted));
        first += std::ssize(run);
        for (SokLine& line : run.size() >= minBoardRows ? run : std::span<SokLine>()) {
            const std::string_view row = *quotedRowIn(line);
            line = {row, line.number, looksLikeRow(row) ? SokLine::Kind::Row : SokLine::Kind::Text};
        }
    }
}

void joinEmptyRowsInRuns(std::vector<SokLine>& lines)
{
    static constexpr ByteSet emptyRowSymbols("-_| 0123456789");
    const auto join = [](auto first, const auto& last) {
        for (bool afterRow = false; first != last; afterRow = (first++)->kind == SokLine::Kind::Row) {
            if (afterRow && first->kind == SokLine::Kind::Text && emptyRowSymbols.covers(first->text()) &&
                !isDigit(first->text().back()))
                first->kind = SokLine::Kind::Row;
        }
    };
    join(lines.begin(), lines.end());
    join(lines.rbegin(), lines.rend());
}

/// The first character of a line with walls that is no symbol of a board, if it could be a filler.
std::string_view fillerIn(std::string_view text)
{
    const auto other = std::ranges::find_if_not(text, [](char c) { return symbolsBesideFiller.has(c); });
    // Boards behind the mark of a remark are meant to be skipped.
    if (other == text.end() || neverFillers.has(*other) || !hasAny(text, "#") ||
        trimmed(text).starts_with(';') || trimmed(text).starts_with("//"))
        return {};
    return characterAt(text, other - text.begin());
}

/// The line with NUL for each filler; empty if it holds anything else that no row does.
std::string withFillerMarked(const SokLine& line, std::string_view filler)
{
    std::string row;
    for (std::string_view rest = line.text(); isRowOrText(line) && !rest.empty();) {
        const bool isFiller = rest.starts_with(filler);
        if ((!isFiller && !symbolsBesideFiller.has(rest.front())) || row.size() > maxFilledRows)
            return {};
        row += isFiller ? '\0' : rest.front();
        rest.remove_prefix(isFiller ? filler.size() : 1);
    }
    // A single letter next to a board is its title.
    return hasAny(row, "#") || row.size() >= minBoardRows ? row : std::string();
}

/// Whether there is a keeper, and none can reach a filler or the edge.
bool keepsFillerOutside(const Rows& rows)
{
    const Size size = sizeOf(rows);
    const auto symbol = [&](Cell cell) {
        return cell.x < std::ssize(rows[cell.y]) ? rows[cell.y][cell.x] : '\0';
    };
    const auto isOutside = [&](Cell cell) {
        return symbol(cell) == '\0' || cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 ||
               cell.y == size.height - 1;
    };
    Grid<bool> seen(size);
    bool hasKeeper = false;
    for (const Cell start : size) {
        if ((symbol(start) != '@' && symbol(start) != '+') || seen[start])
            continue;
        if (std::ranges::any_of(flood(seen, start, [&](Cell cell) { return symbol(cell) != '#'; }),
                                isOutside))
            return false;
        hasKeeper = true;
    }
    return hasKeeper;
}

void blankFillers(std::vector<SokLine>& lines, std::deque<std::string>& edited, Allowance& memory,
                  Allowance& effort)
{
    for (std::size_t i = 0, done = 0; i < lines.size() && !effort.isSpent() && !memory.isSpent();
         i = std::max(i + 1, done)) {
        const std::string_view filler =
            isRowOrText(lines[i]) ? fillerIn(lines[i].text()) : std::string_view();
        if (filler.empty() || withFillerMarked(lines[i], filler).empty())
            continue;
        std::size_t first = i;
        while (first > done && i - first < limits::sokobanSide &&
               !withFillerMarked(lines[first - 1], filler).empty())
            --first;
        Rows rows;
        for (done = first; done < lines.size() && rows.size() < maxFilledRows; ++done) {
            std::string row = withFillerMarked(lines[done], filler);
            if (row.empty())
                break;
            rows.push_back(std::move(row));
        }
        if (rows.size() < minBoardRows || !effort.take(effortPerFilledCell * sizeOf(rows).area()) ||
            !keepsFillerOutside(rows))
            continue;
        for (std::string& row : rows) {
            std::ranges::replace(row, '\0', ' ');
            memory.take(bytesOfText(row.size()));
            const std::string_view text = trimmedRight(edited.emplace_back(std::move(row)));
            lines[first] = {text, lines[first].number,
                            text.empty() ? SokLine::Kind::Blank : SokLine::Kind::Row};
            ++first;
        }
    }
}

} // namespace

void mendMargins(std::vector<SokLine>& lines, std::deque<std::string>& edited, Allowance& memory,
                 Allowance& effort)
{
    unquoteRows(lines);
    blankFillers(lines, edited, memory, effort);
    joinEmptyRowsInRuns(lines);
}

} // namespace tercet::sokoban

#include "core/sokoban/formats/sokboards.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

using LineList = std::vector<SokLine>;

constexpr std::string_view keeperSymbols = "@+pP";
constexpr std::string_view pieceSymbols = "@+pP$*.bB";

int countOf(const LineList& lines, LineSpan span, std::string_view symbols)
{
    int count = 0;
    for (std::size_t i = span.first; i < span.last; ++i) {
        if (hasAny(lines[i].text, symbols))
            count += static_cast<int>(
                std::ranges::count_if(lines[i].text, [&](char c) { return hasAny(symbols, {&c, 1}); }));
    }
    return count;
}

bool usesRuns(const LineList& lines, LineSpan span)
{
    return countOf(lines, span, "0123456789|") > 0;
}

/// Whether the keeper is walled in. False too if the rows hold none.
bool isEnclosed(const LineList& lines, LineSpan span)
{
    const Result<Rows> plain = plainXsb(rowsIn(lines, span));
    if (!plain)
        return false;
    const Size size = sizeOf(*plain);
    const auto symbol = [&](Cell cell) {
        return cell.x < std::ssize((*plain)[cell.y]) ? (*plain)[cell.y][cell.x] : ' ';
    };
    Grid<bool> seen(size);
    for (const Cell start : size) {
        if (symbol(start) == '@' || symbol(start) == '+') {
            return std::ranges::none_of(flood(seen, start, [&](Cell cell) { return symbol(cell) != '#'; }),
                                        [&](Cell cell) {
                                            return cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 ||
                                                   cell.y == size.height - 1;
                                        });
        }
    }
    return false;
}

/// Whether text stands next to the block, ignoring empty lines.
bool hasAdjacentText(const LineList& lines, LineSpan block)
{
    const auto firstIsText = [](auto first, const auto& last) {
        first =
            std::find_if(first, last, [](const SokLine& line) { return line.kind != SokLine::Kind::Blank; });
        return first != last && first->kind != SokLine::Kind::Row;
    };
    return firstIsText(lines.begin() + static_cast<std::ptrdiff_t>(block.last), lines.end()) ||
           firstIsText(lines.rend() - static_cast<std::ptrdiff_t>(block.first), lines.rend());
}

/// Cuts a block of rows after each closed board, if that leaves nothing but closed boards. A block
/// with a title was meant as one level, however many keepers it has.
std::vector<LineSpan> splitBoards(const LineList& lines, LineSpan block)
{
    int keepersLeft = countOf(lines, block, keeperSymbols);
    if (keepersLeft < 2 || usesRuns(lines, block) || hasAdjacentText(lines, block))
        return {block};

    std::vector<LineSpan> parts;
    LineSpan part{block.first, block.first};
    int keepers = 0;
    while (part.last < block.last && keepers <= 1 && part.last - part.first <= limits::sokobanSide) {
        keepers += countOf(lines, {part.last, part.last + 1}, keeperSymbols);
        ++part.last;
        const bool mayEnd =
            keepersLeft > 1 ? !hasAny(lines[part.last - 1].text, "@+pP$.b") : part.last == block.last;
        if (keepers == 1 && mayEnd && isEnclosed(lines, part) && countOf(lines, part, "$*bB") > 0) {
            parts.push_back(part);
            part.first = part.last;
            keepers = 0;
            --keepersLeft;
        }
    }
    return part.first == block.last ? parts : std::vector{block};
}

bool oneBlankLineBetween(const LineList& lines, LineSpan above, LineSpan below)
{
    return below.first == above.last + 1 && lines[above.last].kind == SokLine::Kind::Blank &&
           lines[below.first].number == lines[above.last - 1].number + 2;
}

/// Pieces belong together if they have one keeper between them, and either that closes the
/// keeper's walls or the other piece is lettering drawn with walls.
bool belongTogether(const LineList& lines, LineSpan above, LineSpan below)
{
    const LineSpan both{above.first, below.last};
    if (!oneBlankLineBetween(lines, above, below) || both.last - both.first > limits::sokobanSide ||
        countOf(lines, both, keeperSymbols) > 1 || usesRuns(lines, both))
        return false;
    const auto isLettering = [&](LineSpan span) {
        return span.last - span.first >= 3 && countOf(lines, span, pieceSymbols) == 0;
    };
    return isLettering(above) || isLettering(below) ||
           (isEnclosed(lines, both) && !isEnclosed(lines, above) && !isEnclosed(lines, below));
}

/// One or two rows of nothing but walls are a divider, and no board.
bool isOrnament(const LineList& lines, LineSpan span)
{
    return span.last - span.first < 3 && countOf(lines, span, pieceSymbols) == 0 &&
           countOf(lines, span, "|") == 0 && plainXsb(rowsIn(lines, span)).has_value();
}

} // namespace

Result<std::vector<LineSpan>> findBoards(const LineList& lines)
{
    std::vector<LineSpan> boards;
    const auto dropOrnament = [&] {
        if (!boards.empty() && isOrnament(lines, boards.back()))
            boards.pop_back();
    };
    for (std::size_t i = 0; i < lines.size() && std::ssize(boards) <= limits::levels + 1; ++i) {
        LineSpan block{i, i};
        while (block.last < lines.size() && lines[block.last].kind == SokLine::Kind::Row)
            i = block.last++;
        if (block.last == block.first)
            continue;
        for (const LineSpan part : splitBoards(lines, block)) {
            if (!boards.empty() && belongTogether(lines, boards.back(), part)) {
                boards.back().last = part.last;
            } else {
                dropOrnament();
                boards.push_back(part);
            }
        }
    }
    dropOrnament();
    if (std::ssize(boards) > limits::levels)
        return fail(ErrorCode::TooManyLevels, limits::levels);
    return boards;
}

Rows rowsIn(const LineList& lines, LineSpan span)
{
    Rows rows;
    rows.reserve(span.last - span.first);
    for (std::size_t i = span.first; i < span.last; ++i)
        rows.emplace_back(lines[i].text);
    return rows;
}

} // namespace tercet::sokoban

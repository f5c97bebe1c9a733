#include "core/sokoban/formats/sokboards.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// The lines of a text, and the effort that is left for looking at them. Once that is spent, every question
/// about them gets a quick answer that means nothing.
struct BoardLines {
    const std::vector<SokLine>& all;
    Allowance& effort;
};

constexpr ByteSet keeperSymbols("@+pP");
constexpr ByteSet pieceSymbols("@+pP$*.bB");

constexpr ByteSet boxSymbols("$*bB");
constexpr ByteSet runOrBarSymbols("0123456789|");
constexpr ByteSet barSymbol("|");
/// A board does not end in a row with one of these.
constexpr ByteSet innerSymbols("@+pP$.b");

/// The effort of a look at a line beside its characters, of expanding one, and of a cell in a flood.
constexpr Effort effortPerLook = 4;
constexpr Effort effortPerRow = 100;
constexpr Effort effortPerCell = 10;

int countOf(const BoardLines& lines, LineSpan span, const ByteSet& symbols)
{
    int count = 0;
    for (std::size_t i = span.first; i < span.last && lines.effort.take(effortPerLook + lines.all[i].length);
         ++i)
        count += symbols.countIn(lines.all[i].text());
    return count;
}

std::optional<Rows> plainRowsIn(const BoardLines& lines, LineSpan span)
{
    for (std::size_t i = span.first; i < span.last; ++i) {
        if (!lines.effort.take(effortPerRow + effortToExpand(lines.all[i].text())))
            return std::nullopt;
    }
    Result<Rows> plain = plainXsb(rowsIn(lines.all, span));
    return plain ? std::optional(std::move(*plain)) : std::nullopt;
}

bool usesRuns(const BoardLines& lines, LineSpan span)
{
    return countOf(lines, span, runOrBarSymbols) > 0;
}

/// Whether the keeper is walled in. False too if the rows hold none.
bool isEnclosed(const BoardLines& lines, LineSpan span)
{
    const std::optional<Rows> plain = plainRowsIn(lines, span);
    if (!plain || !lines.effort.take(effortPerCell * sizeOf(*plain).area()))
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
bool hasAdjacentText(const BoardLines& lines, LineSpan block)
{
    const auto firstIsText = [](auto first, const auto& last) {
        first =
            std::find_if(first, last, [](const SokLine& line) { return line.kind != SokLine::Kind::Blank; });
        return first != last && first->kind != SokLine::Kind::Row;
    };
    return firstIsText(lines.all.begin() + static_cast<std::ptrdiff_t>(block.last), lines.all.end()) ||
           firstIsText(lines.all.rend() - static_cast<std::ptrdiff_t>(block.first), lines.all.rend());
}

/// Cuts a block of rows after each closed board, if that leaves nothing but closed boards. A block
/// with a title was meant as one level, however many keepers it has.
std::vector<LineSpan> splitBoards(const BoardLines& lines, LineSpan block)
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
            keepersLeft > 1 ? !innerSymbols.anyIn(lines.all[part.last - 1].text()) : part.last == block.last;
        if (keepers == 1 && mayEnd && isEnclosed(lines, part) && countOf(lines, part, boxSymbols) > 0) {
            parts.push_back(part);
            part.first = part.last;
            keepers = 0;
            --keepersLeft;
        }
    }
    return part.first == block.last ? parts : std::vector{block};
}

bool oneBlankLineBetween(const BoardLines& lines, LineSpan above, LineSpan below)
{
    return below.first == above.last + 1 && lines.all[above.last].kind == SokLine::Kind::Blank &&
           lines.all[below.first].number == lines.all[above.last - 1].number + 2;
}

/// Pieces belong together if they have one keeper between them, and either that closes the
/// keeper's walls or the other piece is lettering drawn with walls.
bool belongTogether(const BoardLines& lines, LineSpan above, LineSpan below)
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
bool isOrnament(const BoardLines& lines, LineSpan span)
{
    return span.last - span.first < 3 && countOf(lines, span, pieceSymbols) == 0 &&
           countOf(lines, span, barSymbol) == 0 && plainRowsIn(lines, span).has_value();
}

} // namespace

Result<std::vector<LineSpan>> findBoards(const std::vector<SokLine>& all, Allowance& effort)
{
    const BoardLines lines{all, effort};
    std::vector<LineSpan> boards;
    const auto dropOrnament = [&] {
        if (!boards.empty() && isOrnament(lines, boards.back()))
            boards.pop_back();
    };
    for (std::size_t i = 0;
         i < lines.all.size() && std::ssize(boards) <= limits::levels + 1 && !effort.isSpent(); ++i) {
        LineSpan block{i, i};
        while (block.last < lines.all.size() && lines.all[block.last].kind == SokLine::Kind::Row)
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
    if (effort.isSpent())
        return fail(ErrorCode::BoardsTangled, limits::boardFindingEffort);
    if (std::ssize(boards) > limits::levels)
        return fail(ErrorCode::TooManyLevels, limits::levels);
    return boards;
}

Rows rowsIn(const std::vector<SokLine>& lines, LineSpan span)
{
    Rows rows;
    rows.reserve(span.last - span.first);
    for (std::size_t i = span.first; i < span.last; ++i)
        rows.emplace_back(lines[i].text());
    return rows;
}

} // namespace tercet::sokoban

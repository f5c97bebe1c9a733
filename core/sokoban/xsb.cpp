#include "core/sokoban/xsb.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/runlength.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// What run-length codes may expand to, in characters and in rows: the largest board, with room for margins.
constexpr std::size_t maxExpanded = std::size_t{4} * limits::sokobanSide * limits::sokobanSide;
constexpr std::size_t maxExpandedRows = std::size_t{4} * limits::sokobanSide;
constexpr std::size_t tabWidth = 8;

char plainSymbol(char symbol)
{
    switch (symbol) {
    case '-':
    case '_': return ' ';
    case 'p': return '@';
    case 'P': return '+';
    case 'b': return '$';
    case 'B': return '*';
    default: return symbol;
    }
}

std::string plainRow(std::string_view written)
{
    written = trimmedRight(written);
    std::string row;
    for (std::size_t tab = written.find('\t'); tab != std::string_view::npos; tab = written.find('\t')) {
        row += written.substr(0, tab);
        row.append(tabWidth - (row.size() % tabWidth), ' ');
        written.remove_prefix(tab + 1);
    }
    row += written;
    std::ranges::transform(row, row.begin(), plainSymbol);
    row.resize(trimmedRight(row).size());
    return row;
}

void trimMargins(Rows& rows)
{
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &std::string::empty));
    std::size_t indent = std::string::npos;
    for (const std::string& row : rows)
        indent = std::min(indent, row.find_first_not_of(' '));
    for (std::string& row : rows)
        row.erase(0, indent);
}

} // namespace

Effort effortToExpand(std::string_view text)
{
    // What a count stands for weighs more than it takes, so that a tiny file of huge counts is refused sooner
    // than the largest plain file is read.
    constexpr Effort perSymbol = 8;
    constexpr Effort perCountedSymbol = 20;
    if (xsbSymbols.covers(text))
        return perSymbol * std::ssize(text);
    const auto tabs = static_cast<Effort>(tabWidth * std::ranges::count(text, '\t'));
    const Effort counted = std::max<Effort>(0, expandedLength(text, limits::moves) - std::ssize(text));
    return (perSymbol * (std::ssize(text) + tabs)) + (perCountedSymbol * counted);
}

Result<Rows> plainXsb(const Rows& written)
{
    static const Error tooLarge = makeError(ErrorCode::BoardTooLarge, limits::sokobanSide);
    Rows rows;
    rows.reserve(std::min(written.size(), maxExpandedRows));
    std::size_t room = maxExpanded;
    for (const std::string& line : written) {
        if (xsbSymbols.covers(line) && line.size() <= room && rows.size() < maxExpandedRows) {
            room -= line.size();
            rows.emplace_back(trimmedRight(line));
            continue;
        }
        const Result<std::string> expanded = expandRuns(line, room, tooLarge);
        if (!expanded)
            return fail(expanded.error(), {.row = static_cast<int>(rows.size()) + 1});
        room -= expanded->size();
        std::string_view rest = trimmedRight(*expanded);
        do {
            const std::string_view row = rest.substr(0, rest.find('|'));
            rest.remove_prefix(std::min(row.size() + 1, rest.size()));
            rows.push_back(plainRow(row));
            if (rows.size() > maxExpandedRows)
                return fail(tooLarge);
        } while (!rest.empty());
    }
    trimMargins(rows);
    if (const Size size = sizeOf(rows); size.width > limits::sokobanSide || size.height > limits::sokobanSide)
        return fail(tooLarge);
    return rows;
}

} // namespace tercet::sokoban

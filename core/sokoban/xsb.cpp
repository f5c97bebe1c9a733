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
    constexpr std::string_view aliases = "-_pPbB";
    const std::size_t alias = aliases.find(symbol);
    return alias == std::string_view::npos ? symbol : "  @+$*"[alias];
}

std::string plainRow(std::string_view written)
{
    std::string row;
    for (const char symbol : trimmedRight(written)) {
        if (symbol == '\t')
            row.append(tabWidth - (row.size() % tabWidth), ' ');
        else
            row += plainSymbol(symbol);
    }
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

Result<Rows> plainXsb(const Rows& written)
{
    const Error tooLarge = makeError(ErrorCode::BoardTooLarge, limits::sokobanSide);
    Rows rows;
    std::size_t room = maxExpanded;
    for (const std::string& line : written) {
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

#include "core/collapse/gameid.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/tileboard.h"

#include <algorithm>
#include <limits>

namespace tercet::collapse {
namespace {

constexpr std::string_view digits = "0123456789";

/// Takes `mark` and the number after it from the front of the text.
std::optional<std::int64_t> takeNumber(std::string_view& text, std::string_view mark)
{
    if (!text.starts_with(mark))
        return std::nullopt;
    const std::size_t end = std::min(text.find_first_not_of(digits, mark.size()), text.size());
    if (end == mark.size())
        return std::nullopt;
    const std::optional<std::int64_t> number = toInteger(text.substr(mark.size(), end - mark.size()));
    text.remove_prefix(end);
    return number.value_or(std::numeric_limits<std::int64_t>::max());
}

/// The part of an ID before its colon.
struct GameIdHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t colors = 0;
    /// It is a bare number, which is the side of a square.
    bool isShortest = false;
};

std::optional<GameIdHeader> readHeader(std::string_view text)
{
    const std::optional<std::int64_t> width = takeNumber(text, "");
    const std::optional<std::int64_t> height = takeNumber(text, "x");
    const std::optional<std::int64_t> colors = takeNumber(text, "c");
    takeNumber(text, "s");
    if (!width || !(text.empty() || text == "r"))
        return std::nullopt;
    return GameIdHeader{*width, height.value_or(*width),
                        std::min<std::int64_t>(colors.value_or(maxColors), maxColors), !height && !colors};
}

/// Decodes the colon and the commas of an ID in a link.
std::string unescaped(std::string_view link)
{
    std::string text;
    for (std::size_t i = 0; i < link.size(); ++i) {
        const std::string escape = link[i] == '%' ? lowered(link.substr(i, 3)) : std::string();
        const bool known = escape == "%3a" || escape == "%2c";
        text += known ? ":,"[escape == "%2c" ? 1 : 0] : link[i];
        i += known ? 2 : 0;
    }
    return text;
}

} // namespace

std::string gameIdIn(std::string_view line, int readerVersion)
{
    constexpr std::size_t maxLabelBytes = 24;
    if (const std::size_t label = line.substr(0, maxLabelBytes).find(": ");
        readerVersion > 1 && label != std::string_view::npos && isLetter(line.front()))
        line = trimmed(line.substr(label + 1));
    const bool isLink = line.starts_with("http") || (readerVersion > 1 && line.starts_with("www."));
    if (line.empty() || !(isDigit(line.front()) || isLink) || !(hasAny(line, ":") || hasAny(line, "%")))
        return {};
    std::string id = isLink ? unescaped(line.substr(line.find('#') + 1)) : std::string(line);
    const std::size_t colon = id.find(':');
    const std::string_view cells = trimmed(std::string_view(id).substr(colon + 1));
    const std::optional<GameIdHeader> header = readHeader(std::string_view(id).substr(0, colon));
    // "5x5: hard ones" is a title.
    if (colon == std::string::npos || !header || cells.empty() || !isDigit(cells.front()) ||
        !hasAny(cells, ",") || std::ranges::count_if(cells, isLetter) > 2)
        return {};
    // "3: 1,2,2" is a numbered list, unless it has the cells of a square or goes on in the next line.
    const std::int64_t side = std::min<std::int64_t>(header->width, limits::items);
    const bool isSquare = std::ranges::count(cells, ',') + 1 == side * side ||
                          (cells.ends_with(',') && !isSpace(id[colon + 1]));
    return !header->isShortest || (readerVersion > 1 && (isSquare || hasAny(id.substr(0, colon), "sr")))
               ? id
               : std::string();
}

Draft readGameId(std::string_view id)
{
    Draft draft;
    const GameIdHeader given = readHeader(id.substr(0, id.find(':'))).value_or(GameIdHeader{});
    if (given.width > limits::collapseSide || given.height > limits::collapseSide) {
        draft.problem = makeError(ErrorCode::BoardTooLarge, limits::collapseSide);
        return draft;
    }
    if (given.width == 0 || given.height == 0)
        return draft;

    std::int64_t count = 0;
    for (std::string_view rest = id.substr(id.find(':') + 1); !trimmed(rest).empty(); ++count) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::string_view cell = trimmed(rest.substr(0, comma));
        rest.remove_prefix(std::min(comma + 1, rest.size()));
        if (count >= given.width * given.height)
            continue;
        if (count % given.width == 0)
            draft.rows.emplace_back();
        const std::int64_t color = toInteger(cell).value_or(-1);
        const bool known = color >= 0 && color <= given.colors;
        draft.rows.back() += known ? ".0123456789"[color] : '?';
        if (!known && !draft.problem) {
            draft.problem = makeError(ErrorCode::BadIdColor, excerpt(cell), given.colors)
                                .at({.row = static_cast<int>(draft.rows.size()),
                                     .column = static_cast<int>(draft.rows.back().size())});
        }
    }
    if (count != given.width * given.height && !draft.problem) {
        draft.problem = makeError(ErrorCode::IdCellCount, count, given.width, given.height)
                            .at({.row = static_cast<int>(std::min(count / given.width, given.height)) + 1});
    }
    return draft;
}

} // namespace tercet::collapse

#include "core/game/tileboard.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace tercet {
namespace {

constexpr unsigned coordinateBits = 10;
constexpr std::uint32_t coordinateMask = (1U << coordinateBits) - 1;

std::optional<int> readCoordinate(std::string_view text)
{
    const std::optional<std::int64_t> number = toInteger(text);
    if (!number || *number < 0 || *number > std::int64_t{coordinateMask})
        return std::nullopt;
    return static_cast<int>(*number) - 1;
}

} // namespace

Result<Size> checkRectangle(const Rows& rows, int maxSide, std::string_view symbols)
{
    const Size size = sizeOf(rows);
    if (size.width > maxSide || size.height > maxSide)
        return fail(ErrorCode::BoardTooLarge, maxSide);
    if (size.area() == 0)
        return fail(ErrorCode::EmptyBoard);
    for (int y = 0; y < size.height; ++y) {
        const std::string& row = rows[y];
        for (int x = 0; x < std::ssize(row); ++x) {
            if (!isDigit(row[x]) && symbols.find(row[x]) == std::string_view::npos)
                return fail(makeError(ErrorCode::BadSymbol, characterAt(row, x)),
                            {.row = y + 1, .column = x + 1});
        }
        if (row.size() != rows.front().size())
            return fail(makeError(ErrorCode::RaggedRow, row.size(), rows.front().size()), {.row = y + 1});
    }
    return size;
}

std::optional<StarScores> readStarScores(Fields& fields)
{
    const Json* const value = fields.value("stars");
    if (value == nullptr)
        return std::nullopt;
    if (const auto* const list = value->as<Json::List>(); list != nullptr && list->size() == 2) {
        const auto* const two = list->front().as<Score>();
        const auto* const three = list->back().as<Score>();
        if (two != nullptr && three != nullptr && *two <= *three)
            return StarScores{*two, *three};
    }
    fields.reject("stars", makeError(ErrorCode::NeedsThresholds));
    return std::nullopt;
}

std::optional<int> starsFor(const std::optional<StarScores>& thresholds, const Counters& win)
{
    if (!thresholds)
        return std::nullopt;
    if (win.measured >= thresholds->three)
        return 3;
    return win.measured >= thresholds->two ? 2 : 1;
}

Move cellMove(Cell cell, Direction direction)
{
    const auto x = static_cast<std::uint32_t>(cell.x + 1);
    const auto y = static_cast<std::uint32_t>(cell.y + 1);
    return Move{x | (y << coordinateBits) | (static_cast<std::uint32_t>(direction) << (2 * coordinateBits))};
}

Cell cellOf(Move move)
{
    const auto bits = static_cast<std::uint32_t>(move);
    return {static_cast<int>(bits & coordinateMask) - 1,
            static_cast<int>((bits >> coordinateBits) & coordinateMask) - 1};
}

Direction directionOf(Move move)
{
    return allDirections[(static_cast<std::uint32_t>(move) >> (2 * coordinateBits)) & 3U];
}

Result<MoveText> readWords(std::string_view text, std::string_view example,
                           std::optional<Move> (*readWord)(std::string_view))
{
    Moves moves;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        const std::string_view word(text.begin(), std::ranges::find_if(text, isSpace));
        text.remove_prefix(word.size());
        if (std::ssize(moves) == limits::moves)
            return fail(ErrorCode::TooManyMoves, limits::moves);
        const std::optional<Move> move = readWord(word);
        if (!move) {
            return fail(makeError(ErrorCode::BadMove, excerpt(word), example),
                        {.move = static_cast<int>(moves.size()) + 1});
        }
        moves.push_back(*move);
    }
    return MoveText{std::move(moves)};
}

std::optional<Move> readCellMove(std::string_view word, CellNotation notation)
{
    std::optional<Direction> direction = Direction::Left;
    if (notation == CellNotation::CellAndDirection && !word.empty()) {
        direction = directionOf(word.back());
        word.remove_suffix(1);
    }
    const std::size_t comma = word.find(',');
    if (!direction || comma == std::string_view::npos)
        return std::nullopt;
    const std::optional<int> x = readCoordinate(word.substr(0, comma));
    const std::optional<int> y = readCoordinate(word.substr(comma + 1));
    return x && y ? std::optional(cellMove({*x, *y}, *direction)) : std::nullopt;
}

std::string cellMoveText(Move move, CellNotation notation)
{
    const std::string cell = textOf(cellOf(move));
    return notation == CellNotation::Cell ? cell : cell + letterOf(directionOf(move));
}

std::vector<std::string> cellMoveTexts(std::span<const Move> moves, CellNotation notation)
{
    std::vector<std::string> texts;
    for (const Move move : moves)
        texts.push_back(cellMoveText(move, notation));
    return texts;
}

} // namespace tercet

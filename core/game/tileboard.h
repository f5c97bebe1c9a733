#pragma once

#include "core/base/fields.h"
#include "core/game/mode.h"

// What the games of coloured tiles have in common.
namespace tercet {

inline constexpr int maxColors = 10;
inline constexpr Score maxScore = 1'000'000'000'000;

/// A tile's colour, 0 to 9.
enum class Color : std::uint8_t {};

[[nodiscard]] constexpr Color colorAt(int index)
{
    return Color{static_cast<std::uint8_t>(index)};
}

[[nodiscard]] constexpr int indexOf(Color color)
{
    return static_cast<int>(color);
}

[[nodiscard]] constexpr char digitOf(Color color)
{
    return static_cast<char>('0' + indexOf(color));
}

/// A tile that changed its cell.
struct Shift {
    Cell from;
    Cell to;
};

/// Checks that the rows are a rectangle within `maxSide` that holds only digits and `symbols`.
[[nodiscard]] Result<Size> checkRectangle(const Rows& rows, int maxSide, std::string_view symbols);

/// The scores that earn two and three stars.
struct StarScores {
    Score two = 0;
    Score three = 0;
};

/// Reads the key "stars".
[[nodiscard]] std::optional<StarScores> readStarScores(Fields& fields);
[[nodiscard]] std::optional<int> starsFor(const std::optional<StarScores>& thresholds, const Counters& win);

/// A cell and a direction, each coordinate from -1 to 1022, as one move.
[[nodiscard]] Move cellMove(Cell cell, Direction direction = Direction::Left);
[[nodiscard]] Cell cellOf(Move move);
[[nodiscard]] Direction directionOf(Move move);

/// "3,4", or "3,4r".
enum class CellNotation : std::uint8_t { Cell, CellAndDirection };

[[nodiscard]] std::optional<Move> readCellMove(std::string_view word, CellNotation notation);
[[nodiscard]] std::string cellMoveText(Move move, CellNotation notation);
[[nodiscard]] std::vector<std::string> cellMoveTexts(std::span<const Move> moves, CellNotation notation);

/// Reads moves with white space between them. `example` is shown beside a word that is none.
[[nodiscard]] Result<MoveText> readWords(std::string_view text, std::string_view example,
                                         std::optional<Move> (*readWord)(std::string_view));

} // namespace tercet

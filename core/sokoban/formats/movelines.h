#pragma once

#include <optional>
#include <string>
#include <string_view>

// How moves and their headings stand in the lines of a file or a message.
namespace tercet::sokoban {

/// Whether a heading such as "Solution 33/8" promises a win, in one of the languages of the forums.
[[nodiscard]] bool promisesWin(std::string_view heading);
/// Whether it promises a win, or names a saved game or just moves.
[[nodiscard]] bool announcesMoves(std::string_view heading);
[[nodiscard]] std::string_view withoutColon(std::string_view heading);

/// Without blanks around them, and without the backslash that some programs put before a line break.
[[nodiscard]] std::string_view movesOfLine(std::string_view line);
/// Whether the line goes on with moves that have begun. A line of at least six steps counts even if a fifth
/// of it is something else, so that a typing error is reported as a bad move.
[[nodiscard]] bool goesOnWithMoves(std::string_view line);

struct HeadedMoves {
    std::string_view heading;
    std::string_view moves;
};

/// The parts of a line such as "Solution (Moves: 3): uRR".
[[nodiscard]] std::optional<HeadedMoves> headedMovesIn(std::string_view line);

/// "u1r2" as "u2r". Empty unless the moves start with a step or a group and end in a count, which leaves no
/// doubt.
[[nodiscard]] std::optional<std::string> withCountsBeforeSteps(std::string_view moves);

} // namespace tercet::sokoban

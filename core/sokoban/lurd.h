#pragma once

#include "core/game/mode.h"
#include "core/sokoban/variants.h"

namespace tercet::sokoban {

/// A Sokoban move, unpacked.
struct Step {
    /// In reverse play a step of the kind Push pulls the box behind the keeper. Only reverse play has jumps.
    enum class Kind : std::uint8_t { Walk, Push, Jump };

    Kind kind = Kind::Walk;
    Direction direction = Direction::Left;
    /// How far a jump goes. Each part is at most the side of the largest board.
    Cell offset;
};

[[nodiscard]] Move pack(Step step);
[[nodiscard]] Step unpack(Move move);

[[nodiscard]] inline Move walkMove(Direction direction)
{
    return pack({Step::Kind::Walk, direction});
}

[[nodiscard]] inline Move pushMove(Direction direction)
{
    return pack({Step::Kind::Push, direction});
}

[[nodiscard]] inline Move jumpMove(Cell offset)
{
    return pack({.kind = Step::Kind::Jump, .offset = offset});
}

/// Reads LURD with counts, groups, `*` for the current position and, in reverse play, `[ ]` for jumps.
[[nodiscard]] Result<MoveText> readLurd(std::string_view text, Variant variant);
/// Reverse play starts with a jump, if only an empty one: that is how other programs know it.
[[nodiscard]] std::string writeLurd(std::span<const Move> moves, Variant variant);

/// Whether the text has a step, and nothing that LURD does not use.
[[nodiscard]] bool looksLikeLurd(std::string_view text);
[[nodiscard]] Variant variantOfLurd(std::string_view text);

} // namespace tercet::sokoban

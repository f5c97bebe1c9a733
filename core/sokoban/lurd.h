#pragma once

#include "core/base/limits.h"
#include "core/game/mode.h"
#include "core/sokoban/variants.h"

#include <algorithm>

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

namespace detail {

/// A move holds the direction in bits 0 and 1, the kind in bits 2 and 3, and then the two parts of the offset
/// in ten bits each, with this added so that they are not negative.
inline constexpr int offsetBias = 512;

[[nodiscard]] constexpr std::uint32_t packOffset(int offset)
{
    return static_cast<std::uint32_t>(std::clamp(offset, -limits::sokobanSide, limits::sokobanSide) +
                                      offsetBias);
}

[[nodiscard]] constexpr int unpackOffset(std::uint32_t bits)
{
    return static_cast<int>(bits & 1023U) - offsetBias;
}

} // namespace detail

// These are inline because a file may hold a hundred million moves.
[[nodiscard]] constexpr Move pack(Step step)
{
    return Move{static_cast<std::uint32_t>(step.direction) | (static_cast<std::uint32_t>(step.kind) << 2U) |
                (detail::packOffset(step.offset.x) << 4U) | (detail::packOffset(step.offset.y) << 14U)};
}

[[nodiscard]] constexpr Step unpack(Move move)
{
    const auto bits = static_cast<std::uint32_t>(move);
    return {static_cast<Step::Kind>((bits >> 2U) & 3U),
            allDirections[bits & 3U],
            {detail::unpackOffset(bits >> 4U), detail::unpackOffset(bits >> 14U)}};
}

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

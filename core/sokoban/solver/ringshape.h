#pragma once

#include "core/sokoban/analysis/boardgraph.h"

namespace tercet::sokoban {

/// Which of the eight cells round a square are blocked, as bits in the order of `ringOffsets`. The cell on a
/// Side has twice its number.
using Ring = std::uint8_t;

/// What a Ring tells about walking round a box on its square.
struct RingShape {
    /// The free sides fall into groups, clockwise, within which the keeper can walk without leaving the ring.
    std::uint8_t groupCount = 0;
    /// The sides of each group, as bits, and a blocked cell of the gap that follows it.
    std::array<std::uint8_t, 4> groups{};
    std::array<std::uint8_t, 4> gaps{};
    std::uint8_t blockedSides = 0;
    std::uint8_t blockedCorners = 0;
};

[[nodiscard]] constexpr RingShape shapeOf(unsigned ring)
{
    const auto isFree = [&](int cell) { return ((ring >> (cell % 8)) & 1U) == 0; };
    const auto joinsNext = [&](Side side) {
        return isFree(2 * side) && isFree((2 * side) + 1) && isFree((2 * side) + 2);
    };
    RingShape shape;
    for (Side side = 0; side < 4; ++side) {
        shape.blockedSides = static_cast<std::uint8_t>(shape.blockedSides + (isFree(2 * side) ? 0 : 1));
        shape.blockedCorners =
            static_cast<std::uint8_t>(shape.blockedCorners + (isFree((2 * side) + 1) ? 0 : 1));
        // Each group is found from its first side. Without any blocked cell, none is the first.
        if (!isFree(2 * side) || (joinsNext(side + 3) && (ring != 0 || side != 0)))
            continue;
        Side last = side;
        unsigned group = 1U << side;
        while (last < side + 3 && joinsNext(last))
            group |= 1U << (++last % 4);
        shape.groups[shape.groupCount] = static_cast<std::uint8_t>(group);
        shape.gaps[shape.groupCount++] =
            static_cast<std::uint8_t>(((2 * last) + (isFree((2 * last) + 1) ? 2 : 1)) % 8);
    }
    return shape;
}

inline constexpr std::array<RingShape, 256> ringShapes = [] {
    std::array<RingShape, 256> shapes;
    for (unsigned ring = 0; ring < shapes.size(); ++ring)
        shapes[ring] = shapeOf(ring);
    return shapes;
}();

} // namespace tercet::sokoban

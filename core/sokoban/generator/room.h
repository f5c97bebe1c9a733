#pragma once

#include "core/base/grid.h"
#include "core/base/random.h"
#include "core/sokoban/generator/roommask.h"

namespace tercet::sokoban {

/// What room to build.
struct RoomSpec {
    /// The rectangle that the floor lies in, at most RoomMask::maxSize.
    Size size;
    int boxes = 0;
    /// The left half of the floor mirrors the right half.
    bool mirrored = false;
};

/// A level without its boxes and keeper.
struct Room {
    RoomMask floor;
    RoomMask goals;
};

/// A random room: overlapping rectangular halls with pillars, and goals that mostly lie together.
[[nodiscard]] Room buildRoom(const RoomSpec& spec, Random& random);
/// The room with one or two walls or goals changed.
[[nodiscard]] Room mutated(const Room& room, const RoomSpec& spec, Random& random);
/// The room without the dead ends and corners that lie outside `used`.
[[nodiscard]] Room trimmed(Room room, const RoomSpec& spec, RoomMask used);
/// The level as XSB, with walls round the floor.
[[nodiscard]] Rows xsbOf(const Room& room, RoomMask boxes, Cell keeper);

} // namespace tercet::sokoban

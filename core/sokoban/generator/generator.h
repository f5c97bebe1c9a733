#pragma once

#include "core/game/generator.h"
#include "core/sokoban/generator/room.h"

// A seed must give the same level for as long as the generator's version is the same. So this folder uses
// only its own search and the shortest walks of the analysis, and the build refuses it the solver, the
// optimiser and the deadlock tests, which may all get stronger. Every number in it is part of the version
// too.
namespace tercet::sokoban {

/// What level to make. A box line is a straight run of pushes of one box.
struct LevelSpec {
    RoomSpec room;
    /// The start is at most so many box lines from the end.
    int maxLines = 200;
    /// The positions to look at while the room is improved. More gives deeper levels, and takes longer.
    std::int64_t work = 0;
    /// If the level is shorter, the generator works on, and then begins anew and asks for a little less.
    int minPushes = 1;
};

/// A level with a stored solution. Its par is the fewest pushes, found by exhaustive search. Empty only if
/// cancelled.
[[nodiscard]] std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget);

/// Version 1. Version 2 is in `search`.
[[nodiscard]] const Generator& generator();

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/generator/measures/puzzle.h"

namespace tercet::sokoban::design {

/// What a player would call the parts of a floor. A square is narrow if it has floor on two opposite sides
/// and walls on the other two.
template <typename Board>
struct FloorParts {
    explicit FloorParts(const Board& floor);

    /// Single narrow squares between two areas that are at least 2x2.
    Board doorways;
    /// Straight runs of three narrow squares or more.
    Board corridors;
    /// The two largest rooms that narrow squares part, each with all the floor that is nearer to it than to
    /// the other. Both are empty unless there are two.
    std::array<Board, 2> rooms;
};

} // namespace tercet::sokoban::design

#pragma once

#include "core/sokoban/generator/measures/wintable.h"

// A square is spare if the level has the same fewest pushes whether it is floor or wall.
namespace tercet::sokoban::design {

/// The spare squares among the empty floor. `table` is the puzzle's whole table, and has its start.
template <typename Board>
[[nodiscard]] Board spareFloor(const Puzzle<Board>& puzzle, WinTable<Board>& table);

/// The walls that have floor on two opposite sides. The others only bound the level.
template <typename Board>
[[nodiscard]] Board innerWalls(const Board& floor)
{
    const Board flanked = flankedBy(floor, Direction::Left) | flankedBy(floor, Direction::Up);
    return (flanked & Board::rectangle({}, Board::maxSize)) - floor;
}

/// The spare squares among the inner walls of a puzzle that takes `pushes`. It fills `table` anew for each.
/// Empty if one of those tables has more than `maxPositions`.
template <typename Board>
[[nodiscard]] std::optional<Board> spareWalls(const Puzzle<Board>& puzzle, int pushes, WinTable<Board>& table,
                                              int maxPositions);

} // namespace tercet::sokoban::design

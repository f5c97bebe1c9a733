#include "core/sokoban/generator/measures/spare.h"

#include <set>

namespace tercet::sokoban::design {
namespace {

/// Whether one of the shortest wins can be played on `floor`, which is a part of the table's.
template <typename Board>
bool hasShortestWinOn(const Board& floor, const Puzzle<Board>& puzzle, WinTable<Board>& table)
{
    // An index of the table, and the keeper's square.
    std::vector<std::pair<int, int>> open{{table.find(puzzle.boxes, puzzle.keeper), puzzle.keeper}};
    std::set<std::pair<int, int>> seen;
    while (!open.empty()) {
        const int index = open.back().first;
        const auto& entry = table[index];
        if (entry.pushes == 0)
            return true;
        const Board region = Board::at(open.back().second).flooded(floor - entry.boxes);
        open.pop_back();
        if (!seen.emplace(index, region.first()).second)
            continue;
        table.spend(2);
        forEachPush(entry.boxes, region, floor, [&](BoxPush<Board> push) {
            const int next = table.after(index, push);
            if (next != table.absent && table[next].pushes < entry.pushes)
                open.emplace_back(next, push.from);
        });
    }
    return false;
}

} // namespace

template <typename Board>
Board spareFloor(const Puzzle<Board>& puzzle, WinTable<Board>& table)
{
    const Board used = puzzle.squaresUsedBy(table.winFrom(table.find(puzzle.boxes, puzzle.keeper)));
    Board spare = puzzle.floor - used;
    for (const int square : used - puzzle.boxes - puzzle.goals - Board::at(puzzle.keeper)) {
        if (hasShortestWinOn(puzzle.floor - Board::at(square), puzzle, table))
            spare |= Board::at(square);
    }
    return spare;
}

template <typename Board>
std::optional<Board> spareWalls(const Puzzle<Board>& puzzle, int pushes, WinTable<Board>& table,
                                int maxPositions)
{
    Board spare;
    for (const int wall : innerWalls(puzzle.floor)) {
        Puzzle<Board> opened = puzzle;
        opened.floor |= Board::at(wall);
        if (!table.fill(opened, {maxPositions, pushes - 1}))
            return std::nullopt;
        if (table.find(puzzle.boxes, puzzle.keeper) == table.absent)
            spare |= Board::at(wall);
    }
    return spare;
}

template SmallBoard spareFloor(const Puzzle<SmallBoard>&, WinTable<SmallBoard>&);
template LargeBoard spareFloor(const Puzzle<LargeBoard>&, WinTable<LargeBoard>&);
template std::optional<SmallBoard> spareWalls(const Puzzle<SmallBoard>&, int, WinTable<SmallBoard>&, int);
template std::optional<LargeBoard> spareWalls(const Puzzle<LargeBoard>&, int, WinTable<LargeBoard>&, int);

} // namespace tercet::sokoban::design

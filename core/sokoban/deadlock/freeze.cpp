#include "core/sokoban/deadlock/freeze.h"

namespace tercet::sokoban {

Grid<bool> frozenBoxes(const Layout& layout, const Position& position, const Grid<bool>& live)
{
    // Assume that all are frozen, and thaw each one that could move if only the frozen ones stayed.
    Grid<bool> frozen = position.boxes;
    const auto passable = [&](Cell cell) { return layout.isFloor(cell) && !frozen[cell]; };
    const auto movesAlong = [&](Cell box, Direction axis) {
        return passable(box + axis) && passable(box - axis) && (live[box + axis] || live[box - axis]);
    };

    std::vector<Cell> doubtful;
    for (const Cell cell : layout.size()) {
        if (frozen[cell])
            doubtful.push_back(cell);
    }
    while (!doubtful.empty()) {
        const Cell box = doubtful.back();
        doubtful.pop_back();
        if (frozen.valueAt(box) && (movesAlong(box, Direction::Right) || movesAlong(box, Direction::Down))) {
            frozen[box] = false;
            for (const Direction direction : allDirections)
                doubtful.push_back(box + direction);
        }
    }
    return frozen;
}

} // namespace tercet::sokoban

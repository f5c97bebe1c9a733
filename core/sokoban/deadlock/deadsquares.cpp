#include "core/sokoban/deadlock/deadsquares.h"

namespace tercet::sokoban {

Grid<bool> liveSquares(const Layout& layout)
{
    Grid<bool> live = layout.goals;
    std::vector<Cell> pulled;
    for (const Cell cell : layout.size()) {
        if (live[cell])
            pulled.push_back(cell);
    }
    for (std::size_t i = 0; i < pulled.size(); ++i) {
        for (const Direction direction : allDirections) {
            const Cell next = pulled[i] + direction;
            if (layout.isFloor(next) && layout.isFloor(next + direction) && !std::exchange(live[next], true))
                pulled.push_back(next);
        }
    }
    return live;
}

} // namespace tercet::sokoban

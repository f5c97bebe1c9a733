#include "core/sokoban/deadlock/deadlock.h"

#include "core/sokoban/deadlock/corral.h"
#include "core/sokoban/deadlock/deadsquares.h"
#include "core/sokoban/deadlock/freeze.h"
#include "core/sokoban/deadlock/matching.h"

namespace tercet::sokoban {

std::optional<Deadlock> findDeadlock(const Layout& layout, const Position& position)
{
    const auto boxesWhere = [&](auto condition) {
        std::vector<Cell> boxes;
        for (const Cell cell : layout.size()) {
            if (position.boxes[cell] && condition(cell))
                boxes.push_back(cell);
        }
        return boxes;
    };

    const Grid<bool> live = liveSquares(layout);
    if (auto boxes = boxesWhere([&](Cell cell) { return !live[cell]; }); !boxes.empty())
        return Deadlock{Deadlock::Kind::DeadSquare, std::move(boxes)};

    const Grid<bool> frozen = frozenBoxes(layout, position, live);
    if (auto boxes = boxesWhere([&](Cell cell) { return frozen[cell] && !layout.goals[cell]; });
        !boxes.empty())
        return Deadlock{Deadlock::Kind::Frozen, std::move(boxes)};

    if (auto boxes = boxesShortOfGoals(layout, position, frozen); !boxes.empty())
        return Deadlock{Deadlock::Kind::NoGoalLeft, std::move(boxes)};

    if (auto boxes = boxesSealingAnArea(layout, position, live); !boxes.empty())
        return Deadlock{Deadlock::Kind::SealedArea, std::move(boxes)};
    return std::nullopt;
}

} // namespace tercet::sokoban

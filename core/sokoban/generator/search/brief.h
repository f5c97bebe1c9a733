#pragma once

#include "core/sokoban/generator/measures/ideas.h"
#include "core/sokoban/generator/search/sketch.h"

namespace tercet::sokoban::design {

/// What level to search for.
struct Brief {
    Idea idea = Idea::Parking;
    /// The strength of the idea beyond which more earns nothing.
    int strength = 1;
    /// The box lines plus the changes of box that the shortest win should have.
    int depth = 0;
    /// With less it is no level at all.
    int minDepth = 0;
    /// The idea stands alone: the boxes should need no parking.
    bool isPlain = false;

    /// If the goals are patterned, the boxes start in the pattern too.
    GoalSpec goals;
    /// How many boxes should start on a goal.
    int placed = 0;

    /// The squares of floor that it should have at least. Left alone, a search makes every room as tight as
    /// it can.
    int floor = 0;

    FloorPlan plan = FloorPlan::Hall;
    /// Of the floor, at most SmallBoard::maxSize.
    Size size;
    Pattern pattern = Pattern::None;
    /// If there is one, it takes the place of those three.
    std::optional<Sketch> drawing;

    /// The positions to look at. More comes closer to the brief, and takes longer.
    std::int64_t work = 0;
    /// A room with more positions is passed over. More allows roomier levels, and tries fewer of them.
    int maxPositions = 0;
};

} // namespace tercet::sokoban::design

#pragma once

#include "core/sokoban/generator/measures/ideas.h"

namespace tercet::sokoban::design {

/// What makes a level good, measured exactly.
struct Qualities {
    /// Strengths are counted no further than this. More takes longer.
    static constexpr int maxStrength = 9;

    /// The positions that can be won, as far as the table has them.
    int positions = 0;
    /// Of a win with the fewest pushes.
    int pushes = 0;
    int lines = 0;
    int changes = 0;
    bool obviousFirstPushLoses = false;
    /// By Idea.
    std::array<int, ideaNames.size()> strengths{};
    int floor = 0;
    int spareFloor = 0;
    int innerWalls = 0;
    /// Empty if it takes too many positions to tell.
    std::optional<int> spareWalls;

    [[nodiscard]] int strength(Idea idea) const { return strengths[static_cast<int>(idea)]; }
};

struct MeasureLimits {
    int positions = 0;
    /// The same for the level with one wall opened, which is searched once for each inner wall.
    int positionsPerWall = 0;
};

/// Empty if the level cannot be won, starts solved, or has too many squares, boxes or positions.
[[nodiscard]] std::optional<Qualities> measureQualities(const Layout& layout, MeasureLimits limits);

} // namespace tercet::sokoban::design

#pragma once

#include "core/game/search.h"
#include "core/sokoban/solver/course.h"

namespace tercet::sokoban {

/// What a solution is measured by, the more important figure first.
using Cost = std::pair<int, int>;

/// A position whose solutions are to be shortened.
struct Problem {
    const Course& course;
    Placing start;
    Metric metric = Metric::Measure;

    [[nodiscard]] Cost costOf(int pushes, int moves) const
    {
        return metric == Metric::Measure ? Cost{pushes, moves} : Cost{moves, pushes};
    }
};

} // namespace tercet::sokoban

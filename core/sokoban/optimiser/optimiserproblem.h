#pragma once

#include "core/game/search.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// The pushes and the moves of a solution, with the figure that the metric names first. Lower is better.
using SolutionCost = std::pair<int, int>;

/// A position whose solutions are to be shortened, and by which metric.
struct OptimiserProblem {
    const Targets& goals;
    GraphPosition start;
    Metric metric = Metric::Measure;

    [[nodiscard]] SolutionCost costOf(int pushes, int moves) const
    {
        return metric == Metric::Measure ? SolutionCost{pushes, moves} : SolutionCost{moves, pushes};
    }
};

} // namespace tercet::sokoban

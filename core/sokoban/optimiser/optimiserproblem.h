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
    /// Set for a part of a solution, whose `goals` are where the boxes stand after it: the square to which
    /// the keeper must walk at the end. Such a part may do without any push.
    std::optional<SquareId> exit;

    [[nodiscard]] SolutionCost costOf(int pushes, int moves) const
    {
        return metric == Metric::Measure ? SolutionCost{pushes, moves} : SolutionCost{moves, pushes};
    }
};

/// The pushes of a solution, with the position that they start from.
struct Trail {
    const GraphPosition* start = nullptr;
    std::span<const Push> pushes;
};

/// The pushes, which must take the boxes to the goals, with the shortest walks between them and on to the
/// exit. Empty as for the other `movesOf`.
[[nodiscard]] std::optional<Moves> movesOf(const OptimiserProblem& problem, std::span<const Push> pushes,
                                           const Budget& budget = {});

/// The position after legal pushes. Each box keeps its place in the list.
[[nodiscard]] GraphPosition positionAfter(const BoardGraph& graph, const Trail& trail);

/// For each push, the index of its box in the start position.
[[nodiscard]] std::vector<int> pushedBoxes(const BoardGraph& graph, const Trail& trail);

} // namespace tercet::sokoban

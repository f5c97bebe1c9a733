#pragma once

#include "core/sokoban/solver/course.h"

namespace tercet::sokoban {

struct PlannerConfig {
    /// A sink is a square on which the planner takes a box off the board.
    enum class Sinks : std::uint8_t {
        /// Each square on which a box starts takes one box.
        EachStartOnce,
        /// The half of those squares that is farther from the targets takes any number.
        FarStarts,
    };

    Sinks sinks = Sinks::EachStartOnce;
    /// With 0, the box that is nearest to a start leaves first. Any other number is a seed that varies the
    /// order.
    std::uint32_t noise = 0;
};

/// Finds an order in which to fill the targets by emptying them, as the stages of a PackingPlan. It moves the
/// boxes along the `opposite` course, one by one to a sink, and parks as few on the way as it can. If it
/// cannot remove them all, the plan begins with the rest, farthest from the starts first.
[[nodiscard]] std::vector<Squares> planStages(const Course& opposite, PlannerConfig config, Meter& meter);

} // namespace tercet::sokoban

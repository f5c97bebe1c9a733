#pragma once

#include "core/game/record.h"
#include "core/game/search.h"
#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// Runs a portfolio of searches on each thread, and takes the first answer. It does not look for a short
/// solution.
[[nodiscard]] const Solver& solver();

/// The moves of the answer lead from the position to a win. As in the game, a position with every box on a
/// goal is only won after a push.
[[nodiscard]] Answer solveFrom(const Layout& layout, const Position& position, const Budget& budget);

/// A direction to win from an earlier position of a game.
struct Rescue {
    /// How many moves of the game are kept. `moves` go on from there.
    int cursor = 0;
    Moves moves;
};

/// For a plain game that is lost: the latest position before one of its pushes that can be solved
/// within the budget, which must have a deadline.
[[nodiscard]] std::optional<Rescue> findRescue(const Record& game, const Budget& budget);

} // namespace tercet::sokoban

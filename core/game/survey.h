#pragma once

#include "core/game/review.h"

// What a review can tell an author about a level.
namespace tercet {

struct FirstMove {
    Sketch sketch;
    Decision decision;
};

/// Reviews each way to begin the game, which has no moves. Those that the budget does not reach are left out.
[[nodiscard]] std::vector<FirstMove> reviewFirstMoves(const Reviewer& reviewer, const Record& start,
                                                      const Budget& budget);

} // namespace tercet

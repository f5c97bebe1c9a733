#pragma once

#include "levels/builder/match3/design.h"
#include "levels/builder/match3/trials.h"

namespace tercet::journey {

/// What trying every line of play within a puzzle's limit shows.
struct PuzzleFacts {
    /// The lines that win with the last swap, and the number of those that win sooner.
    std::vector<Moves> wins;
    int shortcuts = 0;
    /// The least that any line leaves of the goals.
    Score leastLeft = 0;
    /// The legal first swaps, and those of them with which a win begins.
    int openings = 0;
    int winningOpenings = 0;
    /// Whether a win begins with the swap whose first wave looks best.
    bool obviousSwapWins = false;
    /// That of winning with random swaps, from 0 to 1.
    double chance = 0;
    std::int64_t positions = 0;
};

[[nodiscard]] PuzzleFacts examinePuzzle(const GemLevel& level);

/// Colours the `?` of a puzzle's design by simulated annealing. It looks for a board that takes exactly the
/// design's swaps, has many first swaps but one that wins, and on which that is not the obvious one. Every
/// win earns three stars. Throws a std::runtime_error if it finds no board that takes those swaps.
[[nodiscard]] Draft composePuzzle(const Design& design);

} // namespace tercet::journey

#pragma once

#include "core/base/symmetry.h"
#include "core/sokoban/game.h"

// A run is steps without a jump that were recorded in one place, to be played again in another.
namespace tercet::sokoban {

[[nodiscard]] Moves turnedRun(std::span<const Move> run, Symmetry symmetry);

/// How far a run can be played again and again. Its walks must walk and its pushes must push, or else it
/// would not do what it did.
struct RunFit {
    /// The moves of all whole repeats; a repeat that wins the game ends there.
    Moves moves;
    int repeats = 0;
    /// The step of the run, from 1, at which one more repeat fails. 0 if none has failed.
    int failedStep = 0;
};

[[nodiscard]] RunFit fitRun(Game game, std::span<const Move> run, int maxRepeats);

} // namespace tercet::sokoban

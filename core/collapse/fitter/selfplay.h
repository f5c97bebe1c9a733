#pragma once

#include "core/collapse/fitter/networktrainer.h"
#include "core/collapse/rules.h"

namespace tercet::collapse {

/// Plays the tiles with a beam of width 1, and returns the most that a game gained of what this kind of
/// network estimates. Each position is added to `samples`, with the value that it turned out to have.
float selfPlay(const Tiles& tiles, NetworkKind kind, const Network& network,
               std::vector<TrainingSample>& samples);

} // namespace tercet::collapse

#pragma once

#include "core/collapse/rules.h"
#include "tests/fitting/learner.h"

namespace tercet::collapse {

/// Plays the tiles with one position for each number of tiles left, and returns the most that a game
/// gained for `kind`. Each position is added to `samples`, with the value that it turned out to have.
float selfPlay(const Tiles& tiles, NetworkKind kind, const Network& network, std::vector<Sample>& samples);

} // namespace tercet::collapse

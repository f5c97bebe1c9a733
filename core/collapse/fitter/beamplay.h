#pragma once

#include "core/collapse/fitter/tiletrainer.h"
#include "core/collapse/rules.h"

namespace tercet::collapse {

/// Plays SameGame on the tiles with a narrow beam. Each position of the beam is
/// added to `samples`, with the value that it turned out to have.
void playBeam(const Tiles& tiles, const TileNetwork& network, int width, std::vector<TileSample>& samples);

} // namespace tercet::collapse

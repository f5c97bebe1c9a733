#pragma once

#include "core/sokoban/screenshot/pixels.h"

namespace tercet::sokoban::screenshot {

/// In pixels. Smaller tiles are not looked for.
inline constexpr double minPitch = 7;

/// The distance from a tile to the next, in pixels.
struct Pitch {
    double x = 0;
    double y = 0;
    /// Where the picture mostly repeats at that distance.
    Area core;
};

/// The few distances at which the edges in a part of the picture repeat, the likeliest first. Beside the
/// board's own they may be those of bricks, of a chequered floor or of a background. Each round after the
/// first listens again without what was loudest.
[[nodiscard]] std::vector<Pitch> likelyPitches(const Pixels& pixels, const Area& within, int rounds);

} // namespace tercet::sokoban::screenshot

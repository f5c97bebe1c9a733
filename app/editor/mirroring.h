#pragma once

#include "app/editor/brush.h"

namespace tercet {

/// Where else on the board a stroke is drawn.
enum class Mirroring : std::uint8_t { None, LeftAndRight, TopAndBottom, FourWays, HalfTurn };

/// The gesture and its mirror images on a board of this size, each once.
[[nodiscard]] std::vector<Gesture> imagesOf(const Gesture& gesture, Mirroring mirroring, Size board);

} // namespace tercet

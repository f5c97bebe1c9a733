#pragma once

#include "app/scene/picture.h"
#include "core/match3/elements/geodes.h"

namespace tercet::match3 {

/// The part of a geode that lies in one of its cells. Each hit adds a crack, or opens one to the crystals.
[[nodiscard]] Art geodeArt(const GeodeSpan& span, Cell cell, int hitsLeft);

} // namespace tercet::match3

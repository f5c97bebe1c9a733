#pragma once

#include "core/game/search.h"

namespace tercet::collapse {

/// Rates a level by how often careless playouts win it, and by how wide a beam must be to win it. It uses the
/// reference search, so a better solver does not move the scale.
[[nodiscard]] const Rater& rater();

} // namespace tercet::collapse

#pragma once

#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// The squares from which a lone box could be pushed to a goal, if the keeper could stand anywhere.
[[nodiscard]] Grid<bool> liveSquares(const Layout& layout);

} // namespace tercet::sokoban

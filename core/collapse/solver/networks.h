#pragma once

#include "core/collapse/solver/tilenetwork.h"

namespace tercet::collapse {

/// The networks of the solver. Fitting them again changes its answers, and nothing else.
[[nodiscard]] const NetworkSet& solverNetworks();
[[nodiscard]] const TileNetwork& solverTileNetwork();

} // namespace tercet::collapse

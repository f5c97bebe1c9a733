#pragma once

#include "core/game/search.h"

namespace tercet::collapse {

/// The moves of its answer are the best finished game that it found, whether that wins or not.
[[nodiscard]] const Solver& solver();

} // namespace tercet::collapse

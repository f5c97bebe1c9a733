#pragma once

#include "core/game/generator.h"

namespace tercet::collapse {

/// Version 1: boards of random patches, to be cleared under the SameGame rules.
[[nodiscard]] const Generator& generator();

} // namespace tercet::collapse

#pragma once

#include "core/game/generator.h"

namespace tercet::collapse {

/// Version 2: patterns and traps, under every rule set and with every goal.
[[nodiscard]] const Generator& patternGenerator();

} // namespace tercet::collapse

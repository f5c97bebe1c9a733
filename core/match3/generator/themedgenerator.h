#pragma once

#include "core/game/generator.h"

namespace tercet::match3 {

/// Version 2 of the generator, whose levels are each about one element of rules version 3.
[[nodiscard]] const Generator& themedGenerator();

} // namespace tercet::match3

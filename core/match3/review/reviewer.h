#pragma once

#include "core/game/analysis.h"

namespace tercet::match3 {

[[nodiscard]] const Reviewer& reviewer();

} // namespace tercet::match3

#pragma once

#include "core/game/analysis.h"

namespace tercet::collapse {

[[nodiscard]] const Reviewer& reviewer();

} // namespace tercet::collapse

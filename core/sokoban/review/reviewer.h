#pragma once

#include "core/game/analysis.h"

namespace tercet::sokoban {

[[nodiscard]] const Reviewer& reviewer();

} // namespace tercet::sokoban

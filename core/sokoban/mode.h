#pragma once

#include "core/game/mode.h"

namespace tercet::sokoban {

[[nodiscard]] const Mode& mode();

} // namespace tercet::sokoban

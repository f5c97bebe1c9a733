#pragma once

#include "core/game/mode.h"

namespace tercet::match3 {

[[nodiscard]] const Mode& mode();

} // namespace tercet::match3

#pragma once

#include "core/game/mode.h"

namespace tercet::collapse {

[[nodiscard]] const Mode& mode();

} // namespace tercet::collapse

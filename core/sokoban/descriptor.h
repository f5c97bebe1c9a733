#pragma once

#include "core/game/descriptor.h"

namespace tercet::sokoban {

[[nodiscard]] ModeDescriptor descriptor();

} // namespace tercet::sokoban

#pragma once

#include "core/game/descriptor.h"

namespace tercet::match3 {

[[nodiscard]] ModeDescriptor descriptor();

} // namespace tercet::match3

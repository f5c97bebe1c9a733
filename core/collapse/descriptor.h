#pragma once

#include "core/game/descriptor.h"

namespace tercet::collapse {

[[nodiscard]] ModeDescriptor descriptor();

} // namespace tercet::collapse

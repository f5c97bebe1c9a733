#pragma once

#include "core/game/feats.h"

namespace tercet::match3 {

[[nodiscard]] const Feats& feats();

} // namespace tercet::match3

#pragma once

#include "core/game/feats.h"

namespace tercet::collapse {

[[nodiscard]] const Feats& feats();

} // namespace tercet::collapse

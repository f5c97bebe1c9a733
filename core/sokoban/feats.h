#pragma once

#include "core/game/feats.h"

namespace tercet::sokoban {

[[nodiscard]] const Feats& feats();

} // namespace tercet::sokoban

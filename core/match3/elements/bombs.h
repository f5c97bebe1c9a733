#pragma once

#include "core/match3/events.h"

namespace tercet::match3 {

/// Adds swaps to the fuse of every bomb, as far as a level could write it.
[[nodiscard]] std::vector<CellChange> lengthenFuses(Board& board, int swaps);

} // namespace tercet::match3

#pragma once

#include "core/match3/board.h"

namespace tercet::match3 {

/// Moves all that is on the belts by one cell. The shifts happen all at once, and leave out empty cells.
[[nodiscard]] std::vector<Shift> advanceBelts(Board& board);

} // namespace tercet::match3

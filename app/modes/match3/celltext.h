#pragma once

#include "core/match3/board.h"

#include <QString>

namespace tercet::match3 {

/// All that a sighted player sees in a cell, for screen readers: its piece, its floor and what is built into
/// it.
[[nodiscard]] QString cellText(const Board& board, Cell cell);

} // namespace tercet::match3

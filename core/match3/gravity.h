#pragma once

#include "core/match3/board.h"

namespace tercet::match3 {

/// Lets gems fall, through holes too. No gem in the list lands on one that has yet to move.
std::vector<Shift> fall(Board& board);

enum class Refill : std::uint8_t { Free, WithoutMatches };

/// Fills the empty cells: columns from the left, each from the bottom, one draw to a cell.
std::vector<Spawn> refill(Board& board, int colors, Refill how, Random& random);

} // namespace tercet::match3

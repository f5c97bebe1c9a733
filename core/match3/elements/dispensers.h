#pragma once

#include "core/match3/events.h"

namespace tercet::match3 {

/// `spawn` is a gem that has just come in through the dispenser at `source`. If that is loaded and does not
/// hold back, the gem becomes its load, on the board too. `itemsWanted` is what the goal still needs
/// delivered.
void dispense(Board& board, Cell source, Score itemsWanted, Spawn& spawn, Fall& fall);

} // namespace tercet::match3

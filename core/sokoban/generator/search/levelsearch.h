#pragma once

#include "core/base/budget.h"
#include "core/game/pack.h"
#include "core/sokoban/generator/search/brief.h"

namespace tercet::sokoban::design {

/// The level with the most merit that simulated annealing over rooms finds within the brief's work. It has a
/// stored win, and its par is the fewest pushes. Empty if no room had the idea and the least depth, or if it
/// is cancelled.
[[nodiscard]] std::optional<Draft> searchLevel(const Brief& brief, Seed seed, const Budget& budget);

} // namespace tercet::sokoban::design

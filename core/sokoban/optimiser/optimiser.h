#pragma once

#include "core/game/search.h"
#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// Shortens solutions, and proves one the shortest where the level is small enough. It uses one thread.
[[nodiscard]] const Optimiser& optimiser();

/// For hints and ratings: the quick part of that, from any position, which `moves` must win.
[[nodiscard]] Optimised optimiseFrom(const Layout& layout, const Position& position, const Moves& moves,
                                     Metric metric, const Budget& budget);

} // namespace tercet::sokoban

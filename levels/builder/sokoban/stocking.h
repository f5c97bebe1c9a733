#pragma once

#include "levels/builder/sokoban/recipe.h"

namespace tercet::journey {

/// The warehouse with boxes that a beam search has pulled from the goals, and those pulls backwards as its
/// stored win. Empty if the search could not clear the goals.
[[nodiscard]] std::optional<Draft> stocked(const Warehouse& warehouse, Seed seed);

} // namespace tercet::journey

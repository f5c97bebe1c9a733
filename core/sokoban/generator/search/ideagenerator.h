#pragma once

#include "core/game/generator.h"

// Every number in this folder and in `measures` is part of generator version 2, and so must never change.
namespace tercet::sokoban {

/// Generator version 2. It draws an idea and a floor plan that suits it, and searches for a level that has
/// the idea.
[[nodiscard]] const Generator& ideaGenerator();

} // namespace tercet::sokoban

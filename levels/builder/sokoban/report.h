#pragma once

#include "core/game/pack.h"

namespace tercet::journey {

/// Measures every level of each Sokoban pack, and prints a table with a column for each pack.
void printComparison(const std::vector<std::string>& names, const std::vector<Pack>& packs);
/// Prints a line of measures for each level.
void printLevels(const Pack& pack);

} // namespace tercet::journey

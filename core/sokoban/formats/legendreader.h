#pragma once

#include "core/game/pack.h"

namespace tercet::sokoban {

/// Reads a SOK text whose boards are in other symbols. `pairs` are a character of the text and then its XSB
/// symbol, as in "0-1#". An XSB symbol that they do not mention keeps its meaning.
[[nodiscard]] Result<Pack> readWithLegend(std::string_view text, std::string_view pairs, Warnings& warnings);

} // namespace tercet::sokoban

#pragma once

#include "core/game/legend.h"

// Tells Sokoban in unknown symbols from a grid of colours by its shape, and guesses what each symbol is.
namespace tercet::sokoban {

/// The guess for the first boards of a text, if they look like Sokoban and cannot be read as XSB. Else empty.
[[nodiscard]] std::vector<FoundSymbol> foreignSymbolsIn(std::string_view text);

[[nodiscard]] const LegendSupport& legendSupport();

} // namespace tercet::sokoban

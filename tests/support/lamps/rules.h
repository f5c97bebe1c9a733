#pragma once

#include "core/game/descriptor.h"

// Lamps is a fourth game that exists only in the tests. It shows what a mode has to supply, and that shared
// code needs nothing more. A board is rows of 1 for a lit lamp and 0 for a dark one.
namespace tercet::lamps {

/// A click turns over a lamp and those beside it. The game is won when all are out, or in this variant when
/// all are lit.
inline constexpr VariantTraits dawnTraits{.name = "dawn", .title = phrase("Lamps", "Dawn")};
inline constexpr Variant dawnPlay{dawnTraits};

/// It has a measure, a variant, a file format and a solver of its own, and no rater or generator.
[[nodiscard]] ModeDescriptor descriptor();
[[nodiscard]] const Mode& mode();

} // namespace tercet::lamps

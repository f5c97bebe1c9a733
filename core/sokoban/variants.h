#pragma once

#include "core/game/variant.h"

namespace tercet::sokoban {

inline constexpr VariantTraits reverseTraits{.name = "reverse",
                                             .title = phrase("Variant", "In reverse"),
                                             .plainWinName = phrase("Variant", "Solved in reverse")};
/// The boxes start on the goals, and the keeper pulls them back to where the level starts them.
inline constexpr Variant reversePlay{reverseTraits};

} // namespace tercet::sokoban

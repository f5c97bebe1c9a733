#pragma once

#include "core/game/variant.h"

namespace tercet::collapse {

inline constexpr VariantTraits runTraits{.name = "run",
                                         .title = phrase("Variant", "PopStar run"),
                                         .ignoresLevelSeed = true,
                                         .listedEnding = Status::Lost};
/// Board after board, dealt from the seed, for as long as the score reaches each one's target.
inline constexpr Variant popStarRun{runTraits};

} // namespace tercet::collapse

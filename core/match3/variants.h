#pragma once

#include "core/game/variant.h"

namespace tercet::match3 {

inline constexpr VariantTraits endlessTraits{
    .name = "endless", .title = phrase("Variant", "Endless"), .listedEnding = Status::Won};
/// No goals and no limit: the player ends the game.
inline constexpr Variant endlessPlay{endlessTraits};

inline constexpr VariantTraits blitzTraits{
    .name = "blitz", .title = phrase("Variant", "Blitz"), .listedEnding = Status::Won};
/// No goals, against the clock.
inline constexpr Variant blitzPlay{blitzTraits};
/// From this rules version on, Blitz ends with a last hurrah: the specials on the board go off and score.
inline constexpr int hurrahRulesVersion = 2;
/// This one adds walls, portals, conveyors and the other elements that name it, and changes nothing else.
inline constexpr int mechanicsRulesVersion = 3;

} // namespace tercet::match3

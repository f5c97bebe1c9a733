#pragma once

#include "core/game/pack.h"

namespace tercet::match3 {

/// What a level of generator version 2 is about.
enum class BoardTheme : std::uint8_t {
    Portals,
    Conveyors,
    Walls,
    Bombs,
    Stones,
    Armoury,
    Locks,
    Geodes,
    Paint,
    Gravity
};

inline constexpr int themeCount = static_cast<int>(BoardTheme::Gravity) + 1;

/// A board with its layers, their keys and its goals, but without colours or a limit. `amount` is about the
/// cells of ice that would be as much work. The board is not always playable.
[[nodiscard]] Draft drawThemedBoard(BoardTheme theme, int amount, Random& random);

} // namespace tercet::match3

#pragma once

#include "core/game/search.h"

namespace tercet::match3 {

/// Rates by games of the casual bot. Game n has seed n, whatever the level's own, and goes on past
/// the limit to learn how many moves it needed.
[[nodiscard]] const Rater& rater();

} // namespace tercet::match3

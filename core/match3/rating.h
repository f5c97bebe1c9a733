#pragma once

#include "core/game/search.h"

namespace tercet::match3 {

/// Rates by playouts of the casual bot. Playout n has seed n, whatever the level's own, and goes on past
/// the limit to learn how many moves it needed.
[[nodiscard]] const Rater& rater();

} // namespace tercet::match3

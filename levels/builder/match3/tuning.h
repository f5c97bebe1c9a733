#pragma once

#include "levels/builder/match3/design.h"

namespace tercet::journey {

/// How often the casual bot should win a level of that pace. `number` is its place in the journey, from 1.
[[nodiscard]] int targetPercent(Pace pace, int number);

/// The design as a level: with the open amounts and the limit that come nearest to the target, with stars,
/// and with a three-star win. Throws a std::runtime_error if it is unplayable or the bot hardly ever wins it.
[[nodiscard]] Draft tune(const Design& design, int target);

} // namespace tercet::journey

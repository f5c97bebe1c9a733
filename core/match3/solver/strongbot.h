#pragma once

#include "core/match3/reference/casualbot.h"

namespace tercet::match3 {

/// The strong bot, a Policy. It averages each swap over several drawn refills (Monte Carlo sampling), and
/// looks one swap further from the best.
[[nodiscard]] Move chooseStrongly(const Game& game, Random& random);

} // namespace tercet::match3

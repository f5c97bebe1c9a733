#pragma once

#include "core/match3/reference/casualbot.h"

namespace tercet::match3 {

/// The strong bot, a Policy. It averages each swap over several drawn refills (Monte Carlo sampling), and
/// looks one swap further from the best. In a puzzle it plays the first swap of a shortest win.
[[nodiscard]] Move chooseStrongly(const Game& game, Random& random);
/// The same, but it stops soon once the budget is spent. Its answer is then just some legal swap.
[[nodiscard]] Move chooseStronglyWithin(const Game& game, Random& random, const Budget& budget);

} // namespace tercet::match3

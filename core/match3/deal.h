#pragma once

#include "core/base/allowance.h"
#include "core/match3/setup.h"

// Colouring gems so that nothing matches. Each search adds what it took to `effort`.
namespace tercet::match3 {

/// A gem without a colour for which the fixed ones rule out every colour, if there is one.
[[nodiscard]] std::optional<Cell> forcedMatch(const Board& layout, const ColorDistribution& distribution,
                                              Specials specials);

/// Colours the gems that have none, as far as possible without a match.
void colorWithoutMatches(Board& board, const ColorDistribution& distribution, Specials specials,
                         Random& random, Effort& effort);

/// Colours the gems that have none, so that nothing matches and a swap is legal. The fixed ones
/// stay, unless they allow no legal swap: then the board is reshuffled. Empty if that fails too.
[[nodiscard]] std::optional<Board> deal(const Board& layout, const ColorDistribution& distribution,
                                        Specials specials, Random& random, Effort& effort);

/// Reorders the plain gems so that nothing matches and a swap is legal; all else stays in place.
/// The shifts happen all at once. Empty, with the board unchanged, if no order does that.
[[nodiscard]] std::optional<std::vector<Shift>> reshuffle(Board& board, Specials specials, Random& random,
                                                          Effort& effort);

} // namespace tercet::match3

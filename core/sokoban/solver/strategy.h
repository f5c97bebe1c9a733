#pragma once

#include "core/sokoban/analysis/macromovefinder.h"
#include "core/sokoban/solver/featurequeue.h"

namespace tercet::sokoban {

/// A move, and how soon a search should try it.
struct RankedMove {
    static constexpr unsigned scoreBits = 48;

    /// What it adds to the weight of a line. The lightest line is followed first.
    int weight = 0;
    /// Among equal weights the lowest score goes first.
    std::uint64_t score = 0;
    MacroMove move;
};

/// Decides the order in which a FeatureSpaceSearch looks at positions. It may leave a move out only if that
/// loses no win, because a search that runs out of moves calls the level unsolvable.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// Lists the moves of a position whose keeper is placed, and returns its cell in feature space. The state
    /// is left as it was.
    ///
    /// The search stores `featureWords()` words of bits with each position for the strategy's own use. It
    /// reads those of the parent, which are all 0 at a root, and sets the position's own.
    virtual FeatureCell expand(SearchState& state, const BitWord* parentFeatures, BitWord* features,
                               std::vector<RankedMove>& moves) = 0;
    [[nodiscard]] virtual int featureWords() const = 0;
    /// How many of those words, at their end, count for novelty. A position that has one of these bits for
    /// the first time in its cell is novel, and its line starts again from a weight of 0.
    [[nodiscard]] virtual int noveltyWords() const = 0;
};

} // namespace tercet::sokoban

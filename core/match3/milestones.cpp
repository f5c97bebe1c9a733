#include "core/match3/milestones.h"

#include <algorithm>

namespace tercet::match3 {

EndlessLevel endlessLevelAt(Score score)
{
    // In points, of which the casual bot makes about 300 a swap. Shorter levels reward more often, and mean
    // less.
    constexpr Score firstLength = 2'000;
    constexpr Score growth = 1'000;
    constexpr Score maxLength = 12'000;

    EndlessLevel level{.end = firstLength};
    for (Score length = firstLength + growth; length <= maxLength && score >= level.end; length += growth)
        level = {level.number + 1, level.end, level.end + length};
    const Score further = score < level.end ? 0 : (score - level.start) / maxLength;
    return {level.number + static_cast<int>(further), level.start + (further * maxLength),
            level.end + (further * maxLength)};
}

BlitzRank blitzRankOf(Score score)
{
    const auto reached =
        std::ranges::count_if(blitzRankScores, [score](Score least) { return score >= least; });
    return static_cast<BlitzRank>(std::max<std::ptrdiff_t>(reached - 1, 0));
}

} // namespace tercet::match3

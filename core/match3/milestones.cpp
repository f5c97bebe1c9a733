#include "core/match3/milestones.h"

#include <algorithm>
#include <array>

namespace tercet::match3 {
namespace {

/// The least score of each rank. They are the bots' median scores, rounded down: the casual bot's at 5 s and
/// at 2.5 s a swap, and the strong bot's at 2.5 s and at 1.5 s.
constexpr std::array<Score, 5> blitzRankScores{0, 8'000, 16'000, 25'000, 40'000};

} // namespace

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

Score leastScoreOf(BlitzRank rank)
{
    return blitzRankScores.at(static_cast<std::size_t>(rank));
}

std::optional<BlitzRank> rankAbove(BlitzRank rank)
{
    return rank == BlitzRank::Diamond ? std::nullopt
                                      : std::optional(static_cast<BlitzRank>(static_cast<int>(rank) + 1));
}

BlitzRank blitzRankOf(Score score)
{
    const auto reached =
        std::ranges::count_if(blitzRankScores, [score](Score least) { return score >= least; });
    return static_cast<BlitzRank>(std::max<std::ptrdiff_t>(reached - 1, 0));
}

} // namespace tercet::match3

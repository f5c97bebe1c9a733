#include "core/match3/rating.h"

#include "core/base/limits.h"
#include "core/game/mode.h"
#include "core/match3/reference/playouts.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// A playout goes on to this many times the level's limit. Longer ones show more of a hard level, and take
/// longer.
constexpr int overrunFactor = 3;
/// The swaps that a playout needed if it did not win.
constexpr int never = limits::moves;
/// The two parts of a difficulty: the share of playouts that lose, and how near the median one comes to twice
/// the limit, which tells sure wins apart.
constexpr int maxLossPoints = 75;
constexpr int maxLengthPoints = 25;
/// A suggested limit lets the casual bot win this often, and its stars come from so many playouts.
constexpr int suggestedWinPercent = 70;
constexpr int playoutsForStars = 100;

int swapsAllowed(const Setup& setup)
{
    // The swap must come before the time is up.
    return setup.maxMoves.value_or(static_cast<int>(
        (setup.maxTime.value_or(botThinkingTime) - std::chrono::milliseconds(1)) / botThinkingTime));
}

class Match3Rater final : public Rater {
public:
    [[nodiscard]] Rating rate(const LevelPtr& any, int gamesAsked, const Budget& budget) const override
    {
        const auto& level = dynamic_cast<const Level&>(*any);
        const int allowed = swapsAllowed(level.setup());
        const int maxSwaps = std::clamp(overrunFactor * allowed, 1, maxPlayoutSwaps);
        const std::vector<Playout> playouts =
            runPlayouts(withMoveLimit(level, maxSwaps), {gamesAsked}, budget);
        const auto games = static_cast<int>(playouts.size());

        std::vector<int> needed(games);
        std::ranges::transform(playouts, needed.begin(), [](const Playout& playout) {
            return playout.status == Status::Won ? playout.swaps : never;
        });
        std::ranges::sort(needed);

        const auto wins = static_cast<int>(
            std::ranges::count_if(needed, [&](int swaps) { return swaps != never && swaps <= allowed; }));
        Json::Object spread;
        for (const auto& [name, percent] : {std::pair{"least", 0},
                                            {"p10", 10},
                                            {"p25", 25},
                                            {"median", 50},
                                            {"p75", 75},
                                            {"p90", 90},
                                            {"most", 100}}) {
            const int swaps = needed[std::int64_t{games - 1} * percent / 100];
            spread.emplace_back(name, swaps == never ? Json() : Json(swaps));
        }
        const int lengthPoints = static_cast<int>(
            std::min<std::int64_t>(maxLengthPoints, std::int64_t{needed[(games - 1) / 2]} * maxLengthPoints /
                                                        std::max(1, 2 * allowed)));
        return {(maxLossPoints * (games - wins) / games) + lengthPoints,
                {{"winRate", static_cast<double>(wins) / games},
                 {"games", games},
                 {"movesAllowed", allowed},
                 {"movesNeeded", spread}},
                winPercents(playouts, maxSwaps),
                allowed};
    }

    /// The least limit at which the casual bot wins often enough, and stars by its scores there.
    [[nodiscard]] Json::Object suggest(const LevelPtr& any, const Rating& rating,
                                       const Budget& budget) const override
    {
        const auto& level = dynamic_cast<const Level&>(*any);
        const auto enough = std::ranges::lower_bound(rating.winPercents, suggestedWinPercent);
        if (enough == rating.winPercents.end())
            return {};
        const auto moves = std::max(1, static_cast<int>(enough - rating.winPercents.begin()));
        Draft draft = level.draft();
        Json::Object keys{{"moves", moves}};
        if (level.setup().maxTime)
            keys = {{"seconds", 1 + static_cast<int>(moves * botThinkingTime / std::chrono::seconds(1))}};
        assign(draft.fields, keys.front().first, keys.front().second);
        const auto limited =
            std::dynamic_pointer_cast<const Level>(level.mode().check(draft, level.rulesVersion()).value());
        if (const std::optional<StarScores> stars =
                starsFrom(runPlayouts(limited, {playoutsForStars}, budget)))
            keys.emplace_back("stars", Json::List{stars->two, stars->three});
        return keys;
    }
};

} // namespace

const Rater& rater()
{
    static const Match3Rater instance;
    return instance;
}

} // namespace tercet::match3

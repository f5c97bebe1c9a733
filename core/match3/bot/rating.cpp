#include "core/match3/bot/rating.h"

#include "core/base/limits.h"
#include "core/game/mode.h"
#include "core/match3/bot/bot.h"
#include "core/match3/bot/trials.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// A game is given up after three times the limit, and at the latest after this many swaps.
constexpr int maxRatedSwaps = 1000;
constexpr int never = limits::moves;

int swapsAllowed(const Setup& setup)
{
    // The swap must come before the time is up.
    return setup.mostMoves.value_or(static_cast<int>(
        (setup.mostTime.value_or(botThinkingTime) - std::chrono::milliseconds(1)) / botThinkingTime));
}

class BotRater final : public Rater {
public:
    [[nodiscard]] Rating rate(const LevelPtr& any, int games, const Budget& budget) const override
    {
        const auto& level = dynamic_cast<const Level&>(*any);
        const int allowed = swapsAllowed(level.setup());
        const int most = std::clamp(3 * allowed, 1, maxRatedSwaps);
        const std::vector<Trial> trials = runTrials(withLimit(level, most), {games}, budget);

        std::vector<int> needed(games);
        std::ranges::transform(trials, needed.begin(), [](const Trial& trial) {
            return trial.status == Status::Won ? trial.swaps : never;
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
        // Losing counts most; how much of the limit a usual game takes tells the sure wins apart.
        const int strain = static_cast<int>(std::min<std::int64_t>(25, std::int64_t{needed[(games - 1) / 2]} *
                                                                           25 / std::max(1, 2 * allowed)));
        return {(75 * (games - wins) / games) + strain,
                {{"winRate", static_cast<double>(wins) / games},
                 {"games", games},
                 {"movesAllowed", allowed},
                 {"movesNeeded", spread}},
                winPercents(trials, most),
                allowed};
    }

    /// The least limit at which the casual bot wins seven games in ten, and stars by its scores there.
    [[nodiscard]] Json::Object suggest(const LevelPtr& any, const Rating& rating,
                                       const Budget& budget) const override
    {
        const auto& level = dynamic_cast<const Level&>(*any);
        const auto enough = std::ranges::lower_bound(rating.winPercents, 70);
        if (enough == rating.winPercents.end())
            return {};
        const auto moves = std::max(1, static_cast<int>(enough - rating.winPercents.begin()));
        Draft draft = level.draft();
        Json::Object keys{{"moves", moves}};
        if (level.setup().mostTime)
            keys = {{"seconds",
                     1 + std::chrono::duration_cast<std::chrono::seconds>(moves * botThinkingTime).count()}};
        assign(draft.fields, keys.front().first, keys.front().second);
        const auto limited =
            std::dynamic_pointer_cast<const Level>(level.mode().check(draft, level.rulesVersion()).value());
        if (const std::optional<StarScores> stars = starsFrom(runTrials(limited, {100}, budget)))
            keys.emplace_back("stars", Json::List{stars->two, stars->three});
        return keys;
    }
};

} // namespace

const Rater& rater()
{
    static const BotRater instance;
    return instance;
}

} // namespace tercet::match3

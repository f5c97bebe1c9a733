#include "core/match3/bot/rating.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/game/mode.h"
#include "core/match3/bot/bot.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// A game is given up after three times the limit, and at the latest after this many swaps.
constexpr int mostSwaps = 1000;
constexpr int never = limits::moves;

int swapsAllowed(const Setup& setup)
{
    // The swap must come before the time is up.
    return setup.mostMoves.value_or(static_cast<int>(
        (setup.mostTime.value_or(botThinkingTime) - std::chrono::milliseconds(1)) / botThinkingTime));
}

int swapsNeeded(const std::shared_ptr<const Level>& level, int number, int most)
{
    Game game(level, Seed{static_cast<std::uint32_t>(number)}, Variant::Plain);
    Random random(Seed{~static_cast<std::uint32_t>(number)});
    for (int swaps = 0; swaps < most && game.status() == Status::Playing; ++swaps)
        playOut(game, Strength::Casual, random, 1);
    return game.status() == Status::Won ? game.counters().moves : never;
}

class BotRater final : public Rater {
public:
    [[nodiscard]] Rating rate(const LevelPtr& level, int games, int threads) const override
    {
        const Setup& setup = dynamic_cast<const Level&>(*level).setup();
        const int allowed = swapsAllowed(setup);
        const int most = std::clamp(3 * allowed, 1, mostSwaps);
        Setup unlimited = setup;
        unlimited.mostTime.reset();
        unlimited.mostMoves = most;
        const auto open = std::make_shared<const Level>(level->mode(), level->rulesVersion(), level->draft(),
                                                        std::move(unlimited));

        std::vector<int> needed(games);
        forEachInParallel(games, threads,
                          [&](int index) { needed[index] = swapsNeeded(open, index + 1, most); });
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
                 {"movesNeeded", spread}}};
    }
};

} // namespace

const Rater& rater()
{
    static const BotRater instance;
    return instance;
}

} // namespace tercet::match3

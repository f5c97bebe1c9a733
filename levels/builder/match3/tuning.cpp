#include "levels/builder/match3/tuning.h"

#include "core/game/generator.h"
#include "levels/builder/match3/trials.h"

#include <algorithm>
#include <stdexcept>

namespace tercet::journey {
namespace {

// The games of each step. More tune better, and take longer. None has a seed of the review, or of `rate`.
constexpr match3::SeedRange forAmounts{100, 2'000'000};
constexpr match3::SeedRange forLimit{200, 3'000'000};
constexpr match3::SeedRange forStars{100, 4'000'000};

/// A shorter level is over before its idea shows, and a longer one drags.
constexpr int minLimit = 12;
constexpr int maxLimit = 35;
/// The percentage points above the target at which a limit stands. Fewer take more rounds.
constexpr int maxSurplus = 2;

/// The casual bot's percentage of wins at the start of the journey and at its end, by pace.
constexpr std::array<std::pair<int, int>, paceNames.size()> slopes{{{94, 78}, {82, 52}, {56, 30}}};
constexpr int lastLevel = 200;

/// The largest amount, the same for all open goals, that the bot reaches often enough in the design's moves.
int chooseAmount(const Design& design, int target)
{
    if (std::ranges::none_of(design.goals, &GoalDesign::needsAmount))
        return 0;
    if (!design.moves)
        throw std::runtime_error(R"(a goal without an amount needs the rule "moves")");

    // With goals out of reach, each game shows how much could have been asked.
    constexpr int outOfReach = 9999;
    const GemLevel level = levelOf(design.draftWith(*design.moves, outOfReach));
    std::vector<Score> reached;
    for (int i = 0; i < forAmounts.count; ++i) {
        match3::Game game(level, Seed{forAmounts.first + i}, Variant::plain);
        Random random(Seed{~(forAmounts.first + i)});
        match3::playOut(game, match3::chooseCasually, random, *design.moves);
        Score amount = outOfReach;
        for (const match3::Goal& goal : game.goals()) {
            if (goal.amount == outOfReach)
                amount = std::min(amount, outOfReach - game.remaining(goal));
        }
        reached.push_back(amount);
    }
    std::ranges::sort(reached, std::greater{});
    const auto amount = static_cast<int>(reached[(reached.size() - 1) * target / 100]);
    return amount < 20 ? std::max(1, amount) : amount / 5 * 5;
}

/// Games with a long limit tell for every shorter one about how many would be won. They tell too few, as the
/// bot saves its specials for its last moves, so each guess is played in turn until it stands.
int chooseLimit(const Design& design, int amount, int target)
{
    for (int limit = maxLimit;;) {
        const std::vector<Trial> trials =
            runTrials(levelOf(design.draftWith(limit, amount)), match3::chooseCasually, forLimit);
        // Where bombs end the games, a longer limit may win no more of them.
        const int guess = limitFor(trials, std::min(target, winPercent(trials)), minLimit, limit);
        if (winPercent(trials) <= target + maxSurplus)
            return limit == maxLimit ? guess : limit;
        if (guess == limit || guess == minLimit)
            return guess;
        limit = guess;
    }
}

void addStarsAndProof(Draft& draft)
{
    const GemLevel level = levelOf(draft);
    const std::vector<match3::Playout> playouts = match3::runPlayouts(level, forStars, {});
    const std::optional<StarScores> stars = match3::starsFrom(playouts);
    if (!stars)
        throw std::runtime_error("the casual bot hardly ever wins");
    const Seed best = std::ranges::max(playouts, {}, [](const match3::Playout& playout) {
                          return playout.status == Status::Won ? playout.tally.score : 0;
                      }).seed;
    assign(draft.fields, "stars", Json::List{stars->two, stars->three});
    draft.games = {proofOf({level, Variant::plain, best, match3::movesOfPlayout(level, best)})};
}

} // namespace

int targetPercent(Pace pace, int number)
{
    const auto [first, last] = slopes[static_cast<std::size_t>(pace)];
    return first + ((last - first) * number / lastLevel);
}

Draft tune(const Design& design, int target)
{
    const int amount = chooseAmount(design, target);
    Draft draft = design.draftWith(chooseLimit(design, amount, target), amount);
    addStarsAndProof(draft);
    return draft;
}

} // namespace tercet::journey

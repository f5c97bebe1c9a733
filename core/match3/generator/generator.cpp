#include "core/match3/generator/generator.h"

#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/mode.h"
#include "core/match3/reference/playouts.h"

#include <algorithm>
#include <cstdlib>

namespace tercet::match3 {
namespace {

// Every number here is a part of version 1 of the generator.

// The playouts of each step. More measure better, and take longer. None has a seed that `rate` plays, so a
// rating is an independent check.
constexpr SeedRange forLayers{32, 1'000'000};
constexpr SeedRange forGoals{100, 2'000'000};
constexpr SeedRange forLimit{200, 3'000'000};
constexpr SeedRange forStars{100, 4'000'000};

/// The percentage points by which the casual bot's wins may miss the spec: while the layers are sized, and in
/// the finished level. Narrower ranges reject more boards.
constexpr int maxLayerShortfall = 10;
constexpr int maxLayerSurplus = 8;
constexpr int maxFinalMiss = 4;
/// After so many boards, layers that are too easy no longer grow, and an extra goal makes up for it.
constexpr int attemptsToGrow = 4;
/// The range of the layers' amount, in cells of ice.
constexpr int minLayerAmount = 4;
constexpr int maxLayerAmount = 48;

/// Null if the draft is no valid level.
std::shared_ptr<const Level> levelOrNull(const Draft& draft)
{
    return std::dynamic_pointer_cast<const Level>(
        mode().check(draft, mode().rulesVersion()).value_or(nullptr));
}

Draft withExtraGoal(Draft draft, LevelSpec::ExtraGoal extraGoal, const std::vector<int>& colors, Score amount)
{
    const Json* const before = find(draft.fields, "goals");
    Json::List goals = before != nullptr ? *before->as<Json::List>() : Json::List{};
    if (extraGoal == LevelSpec::ExtraGoal::Score)
        goals.emplace_back(Json::Object{{"score", amount}});
    for (const int color : colors)
        goals.emplace_back(Json::Object{{"collect", amount}, {"color", color}});
    assign(draft.fields, "goals", std::move(goals));
    return draft;
}

/// Picks the limit that comes nearest to the spec's share of wins. False if none comes near.
bool setLimit(Draft& draft, const LevelSpec& spec, const Budget& budget)
{
    const std::vector<int> percents = winPercents(
        runPlayouts(withMoveLimit(*levelOrNull(draft), spec.moves + 1), forLimit, budget), spec.moves + 1);
    const auto miss = [&](int limit) { return std::abs(percents[limit] - spec.winPercent); };
    const int limit = std::ranges::min({spec.moves, spec.moves - 1, spec.moves + 1}, {}, miss);
    assign(draft.fields, "moves", limit);
    return miss(limit) <= maxFinalMiss;
}

LevelSpec specFor(Difficulty difficulty, Random& random)
{
    using enum BoardLayer;
    const auto oneOf = [&](const std::vector<BoardLayer>& layers) {
        return layers[random.below(static_cast<int>(layers.size()))];
    };
    LevelSpec spec{4, 25, 90};
    spec.extraGoal = static_cast<LevelSpec::ExtraGoal>(random.below(3));
    if (difficulty == Difficulty::Easy) {
        if (random.below(4) != 0)
            spec.layers = {oneOf({Ice, ThickIce, Crates, Items})};
        return spec;
    }
    const bool hard = difficulty == Difficulty::Hard;
    spec.colors = hard ? 6 : 5;
    spec.moves = hard ? 18 : 20;
    spec.winPercent = hard ? 28 : 60;
    spec.flyers = hard || random.below(2) == 0;
    spec.layers = {oneOf({Crates, StrongCrates, Chains, Moss, Items})};
    if (random.below(3) != 0)
        spec.layers.push_back(oneOf({Ice, ThickIce}));
    return spec;
}

class Match3Generator final : public Generator {
public:
    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const LevelSpec spec = specFor(difficulty, random);
        return generateLevel(spec, drawSeed(random), budget);
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        const Board& board = dynamic_cast<const Level&>(level).setup().layout;
        Rows rows = tileRows(board);
        for (const Rows& layer : {layerRows(board, "marks"), layerRows(board, "ice")})
            rows.insert(rows.end(), layer.begin(), layer.end());
        const std::string plain = join(rows, "|");
        for (std::string& row : rows)
            std::ranges::reverse(row);
        return std::min(plain, join(rows, "|"));
    }
};

} // namespace

void addExtraGoal(Draft& draft, const LevelSpec& spec, Random& random, const Budget& budget)
{
    std::vector<int> colors;
    for (int color = random.below(spec.colors); std::ssize(colors) < static_cast<int>(spec.extraGoal);
         color = (color + 1 + random.below(spec.colors - 1)) % spec.colors)
        colors.push_back(color);

    // With a goal out of reach, each game shows how much could have been asked.
    const Score outOfReach = colors.empty() ? 1'000'000'000 : 100'000;
    std::vector<Score> reached;
    for (const Playout& playout : runPlayouts(
             levelOrNull(withExtraGoal(draft, spec.extraGoal, colors, outOfReach)), forGoals, budget)) {
        Score amount = playout.clearedLayers ? playout.tally.score : 0;
        for (const int color : colors)
            amount = std::min<Score>(amount, playout.tally.collected[color]);
        reached.push_back(amount);
    }
    std::ranges::sort(reached, std::greater{});
    const Score amount = roundedDown(reached[(reached.size() - 1) * spec.winPercent / 100]);
    draft = withExtraGoal(draft, spec.extraGoal, colors, std::max<Score>(amount, colors.empty() ? 1000 : 10));
}

bool addStarsAndProof(Draft& draft, const Budget& budget)
{
    const std::shared_ptr<const Level> level = levelOrNull(draft);
    const std::vector<Playout> playouts = runPlayouts(level, forStars, budget);
    const std::optional<StarScores> stars = starsFrom(playouts);
    if (!stars || budget.isSpent())
        return false;
    const Seed best = std::ranges::max(playouts, {}, [](const Playout& playout) {
                          return playout.status == Status::Won ? playout.tally.score : 0;
                      }).seed;
    assign(draft.fields, "stars", Json::List{stars->two, stars->three});
    draft.games = {proofOf({level, Variant::plain, best, movesOfPlayout(level, best)})};
    return true;
}

std::optional<Draft> generateLevel(const LevelSpec& spec, Seed seed, const Budget& budget)
{
    Random random(seed);
    // A first guess: with more colours, less is cleared in a move.
    int amount = 60 - (8 * spec.colors);
    for (int attempt = 0; !budget.isSpent(); ++attempt) {
        // Step 1. Draw a board with its layers.
        Draft draft = drawBoard(spec.layers, amount, random);
        draft.fields.insert(draft.fields.end() - 1, {{"colors", spec.colors}, {"moves", spec.moves}});
        if (spec.flyers)
            draft.fields.emplace_back("specials",
                                      std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"});

        // Step 2. Measure by how many percentage points the bot wins too often. If the layers are too much or
        // too little work, draw another board with less or more of them.
        int surplus = 100;
        if (!spec.layers.empty()) {
            const std::shared_ptr<const Level> level = levelOrNull(draft);
            if (!level)
                continue;
            surplus = winPercents(runPlayouts(level, forLayers, budget), spec.moves).back() - spec.winPercent;
            if (surplus < -maxLayerShortfall || (surplus > maxLayerSurplus && attempt < attemptsToGrow)) {
                amount = std::clamp(surplus < 0 ? amount * 4 / 5 : (amount * 5 / 4) + 1, minLayerAmount,
                                    maxLayerAmount);
                continue;
            }
        }

        // Step 3. If the level is still too easy, ask for points or gems as well.
        if (surplus > maxLayerSurplus)
            addExtraGoal(draft, spec, random, budget);

        // Step 4. Adjust the limit, and set the stars.
        if (setLimit(draft, spec, budget) && addStarsAndProof(draft, budget))
            return draft;
    }
    return std::nullopt;
}

const Generator& generator()
{
    static const Match3Generator instance;
    return instance;
}

} // namespace tercet::match3

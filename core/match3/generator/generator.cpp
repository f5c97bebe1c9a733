#include "core/match3/generator/generator.h"

#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/bot/trials.h"
#include "core/match3/mode.h"

#include <algorithm>
#include <cstdlib>

namespace tercet::match3 {
namespace {

// None of these seeds is one that `rate` plays, so it is a second opinion.
constexpr Series firstTrials{32, 1'000'000};
constexpr Series forGoals{100, 2'000'000};
constexpr Series forLimit{200, 3'000'000};
constexpr Series forStars{100, 4'000'000};

/// Null if the draft is no valid level.
std::shared_ptr<const Level> checked(const Draft& draft)
{
    return std::dynamic_pointer_cast<const Level>(
        mode().check(draft, mode().rulesVersion()).value_or(nullptr));
}

Draft withExtra(Draft draft, Brief::Extra extra, const std::vector<int>& colors, Score amount)
{
    const Json* const before = find(draft.fields, "goals");
    Json::List goals = before != nullptr ? *before->as<Json::List>() : Json::List{};
    if (extra == Brief::Extra::Score)
        goals.emplace_back(Json::Object{{"score", amount}});
    for (const int color : colors)
        goals.emplace_back(Json::Object{{"collect", amount}, {"color", color}});
    assign(draft.fields, "goals", std::move(goals));
    return draft;
}

/// Picks the limit that comes nearest to the brief's share of wins. False if none comes near.
bool setLimit(Draft& draft, const Brief& brief, const Budget& budget)
{
    const std::vector<int> percents = winPercents(
        runTrials(withLimit(*checked(draft), brief.moves + 1), forLimit, budget), brief.moves + 1);
    const auto miss = [&](int limit) { return std::abs(percents[limit] - brief.winPercent); };
    const int limit = std::ranges::min({brief.moves, brief.moves - 1, brief.moves + 1}, {}, miss);
    assign(draft.fields, "moves", limit);
    return miss(limit) <= 4;
}

Brief briefFor(Difficulty difficulty, Random& random)
{
    using enum Layer;
    const auto oneOf = [&](const std::vector<Layer>& layers) {
        return layers[random.below(static_cast<int>(layers.size()))];
    };
    Brief brief{4, 25, 90};
    brief.extra = static_cast<Brief::Extra>(random.below(3));
    if (difficulty == Difficulty::Easy) {
        if (random.below(4) != 0)
            brief.layers = {oneOf({Ice, ThickIce, Crates, Items})};
        return brief;
    }
    const bool hard = difficulty == Difficulty::Hard;
    brief.colors = hard ? 6 : 5;
    brief.moves = hard ? 18 : 20;
    brief.winPercent = hard ? 28 : 60;
    brief.flyers = hard || random.below(2) == 0;
    brief.layers = {oneOf({Crates, StrongCrates, Chains, Moss, Items})};
    if (random.below(3) != 0)
        brief.layers.push_back(oneOf({Ice, ThickIce}));
    return brief;
}

class BoardGenerator final : public Generator {
public:
    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const Brief brief = briefFor(difficulty, random);
        return compose(brief, drawSeed(random), budget);
    }

    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        const Board& board = dynamic_cast<const Level&>(level).setup().layout;
        Rows rows = tileRows(board);
        for (const Rows& layer : {markRows(board), iceRows(board)})
            rows.insert(rows.end(), layer.begin(), layer.end());
        const std::string plain = join(rows, "|");
        for (std::string& row : rows)
            std::ranges::reverse(row);
        return std::min(plain, join(rows, "|"));
    }
};

} // namespace

void addExtraGoal(Draft& draft, const Brief& brief, Random& random, const Budget& budget)
{
    std::vector<int> colors;
    for (int color = random.below(brief.colors); std::ssize(colors) < static_cast<int>(brief.extra);
         color = (color + 1 + random.below(brief.colors - 1)) % brief.colors)
        colors.push_back(color);

    // With a goal out of reach, each game shows how much could have been asked.
    const Score endless = colors.empty() ? 1'000'000'000 : 100'000;
    std::vector<Score> reached;
    for (const Trial& trial :
         runTrials(checked(withExtra(draft, brief.extra, colors, endless)), forGoals, budget)) {
        Score amount = trial.clearedLayers ? trial.tally.score : 0;
        for (const int color : colors)
            amount = std::min<Score>(amount, trial.tally.collected[color]);
        reached.push_back(amount);
    }
    std::ranges::sort(reached, std::greater{});
    const Score amount = rounded(reached[(reached.size() - 1) * brief.winPercent / 100]);
    draft = withExtra(draft, brief.extra, colors, std::max<Score>(amount, colors.empty() ? 1000 : 10));
}

bool addStarsAndProof(Draft& draft, const Budget& budget)
{
    const std::shared_ptr<const Level> level = checked(draft);
    const std::vector<Trial> trials = runTrials(level, forStars, budget);
    const std::optional<StarScores> stars = starsFrom(trials);
    if (!stars || budget.isSpent())
        return false;
    const Seed best = std::ranges::max(trials, {}, [](const Trial& trial) {
                          return trial.status == Status::Won ? trial.tally.score : 0;
                      }).seed;
    assign(draft.fields, "stars", Json::List{stars->two, stars->three});
    draft.games = {proofOf({level, Variant::Plain, best, movesOfTrial(level, best)})};
    return true;
}

std::optional<Draft> compose(const Brief& brief, Seed seed, const Budget& budget)
{
    Random random(seed);
    int amount = 60 - (8 * brief.colors);
    for (int attempt = 0; !budget.isSpent(); ++attempt) {
        Draft draft = drawBoard(brief.layers, amount, random);
        draft.fields.insert(draft.fields.end() - 1, {{"colors", brief.colors}, {"moves", brief.moves}});
        if (brief.flyers)
            draft.fields.emplace_back("specials",
                                      std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"});

        int surplus = 100;
        if (!brief.layers.empty()) {
            const std::shared_ptr<const Level> level = checked(draft);
            if (!level)
                continue;
            surplus =
                winPercents(runTrials(level, firstTrials, budget), brief.moves).back() - brief.winPercent;
            // The layers grow or shrink until they are the right amount of work, or cannot be.
            if (surplus < -10 || (surplus > 8 && attempt < 4)) {
                amount = std::clamp(surplus < 0 ? amount * 4 / 5 : (amount * 5 / 4) + 1, 4, 48);
                continue;
            }
        }
        if (surplus > 8)
            addExtraGoal(draft, brief, random, budget);
        if (setLimit(draft, brief, budget) && addStarsAndProof(draft, budget))
            return draft;
    }
    return std::nullopt;
}

const Generator& generator()
{
    static const BoardGenerator instance;
    return instance;
}

} // namespace tercet::match3

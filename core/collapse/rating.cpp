#include "core/collapse/rating.h"

#include "core/collapse/game.h"
#include "core/collapse/reference/beamsearch.h"
#include "core/collapse/reference/networks.h"
#include "core/collapse/reference/playouts.h"
#include "core/collapse/reference/referencesearch.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {
namespace {

/// The limits of the search for a win. Higher ones tell hard levels apart better, and make a rating slower.
constexpr int maxRatedWidth = 256;
constexpr int maxRatedBranching = 64;
constexpr std::int64_t ratingWork = 8'000'000;

/// The narrowest beam, of widths that double, which wins.
std::optional<int> widthNeeded(SearchProblem problem, const Budget& outer)
{
    problem.objective.criterion = Objective::Criterion::AnyWin;
    const Budget budget{.work = scaledWork(problem.tiles.size(), ratingWork),
                        .isCancelled = outer.isCancelled};
    Meter meter(budget);
    const Rank bestLoss{false, std::numeric_limits<Score>::max()};
    const Evaluators evaluators = networkEvaluators(problem.objective, referenceNetworks());
    for (int width = 1; width <= maxRatedWidth && !outer.isSpent(); width *= 2) {
        for (const auto& evaluator : evaluators) {
            if (searchBeam(problem, *evaluator, bestLoss, {width, maxRatedBranching}, meter).improvement)
                return width;
        }
    }
    return std::nullopt;
}

int floorLog2(int number)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

/// The difficulty of a level that can be won: points for the rarity of careless wins, for its size, and for
/// the width of the beam that it needs.
int difficultyOf(int wins, int games, int tiles, std::optional<int> width)
{
    constexpr int pointsPerHalvingOfWins = 6;
    constexpr int pointsForAnyLoss = 3;
    constexpr int maxRarityPoints = 48;
    constexpr int tilesPerPoint = 16;
    constexpr int maxSizePoints = 12;
    constexpr int pointsPerDoublingOfWidth = 4;

    int rarity = maxRarityPoints;
    if (wins > 0)
        rarity = std::min(rarity, (pointsPerHalvingOfWins * floorLog2(games / wins)) +
                                      (wins < games ? pointsForAnyLoss : 0));
    // A large board is no harder for its size if careless play wins it.
    const int size = std::min(maxSizePoints, tiles / tilesPerPoint) * rarity / maxRarityPoints;
    return rarity + size + (pointsPerDoublingOfWidth * floorLog2(width.value_or(2 * maxRatedWidth)));
}

class CollapseRater final : public Rater {
public:
    [[nodiscard]] Rating rate(const LevelPtr& level, int games, const Budget& budget) const override
    {
        const SearchProblem problem = searchProblemOf(Game(std::dynamic_pointer_cast<const Level>(level)));
        const int wins = carelessWins(problem, games, budget);
        const std::optional<int> width = wins == games ? 1 : widthNeeded(problem, budget);
        if (budget.isSpent())
            return {};
        const std::optional<Score> par = findPar(level, budget);
        return {width || par || wins > 0 ? difficultyOf(wins, games, problem.totals.left, width) : 100,
                {{"winRate", static_cast<double>(wins) / games},
                 {"games", games},
                 {"beamWidth", width ? Json(*width) : Json()},
                 {"par", par ? Json(*par) : Json()}}};
    }

    [[nodiscard]] Json::Object suggest(const LevelPtr& /*level*/, const Rating& rating,
                                       const Budget& /*budget*/) const override
    {
        Json::Object keys;
        if (const Json* const par = find(rating.details, "par"))
            assign(keys, "par", *par);
        return keys;
    }
};

} // namespace

const Rater& rater()
{
    static const CollapseRater instance;
    return instance;
}

} // namespace tercet::collapse

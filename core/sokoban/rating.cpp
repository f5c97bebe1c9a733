#include "core/sokoban/rating.h"

#include "core/sokoban/level.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/hauls.h"
#include "core/sokoban/solver/portfolio.h"
#include "core/sokoban/solver/walks.h"

namespace tercet::sokoban {
namespace {

/// The binary logarithm, straight between the powers of two, in tenths.
int tenthsOfDoublings(std::int64_t number)
{
    const int whole =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::max<std::int64_t>(number, 1)))) - 1;
    return (10 * whole) + static_cast<int>((std::max<std::int64_t>(number, 1) * 10) >> whole) - 10;
}

class SearchRater final : public Rater {
public:
    [[nodiscard]] Rating rate(const LevelPtr& level, int /*games*/, const Budget& budget) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*level).layout();
        const Terrain terrain(layout);
        const Placing start = terrain.placingOf(layout.start);
        const Squares goals = terrain.squaresOf(layout.goals);
        const std::int64_t work = 4'000'000 / std::max(4, terrain.words());
        const Outcome outcome =
            runPortfolio(terrain, start, goals, {.work = work, .isCancelled = budget.isCancelled}, 0);
        const std::optional<Moves> moves = movesOf(terrain, start, goals, outcome.pushes);
        if (outcome.verdict != Answer::Verdict::Solved || !moves) {
            return {100,
                    {{"result", outcome.verdict == Answer::Verdict::Unsolvable ? "unsolvable" : "gave-up"},
                     {"positions", outcome.work}}};
        }

        const Optimised best = optimiseFrom(layout, layout.start, *moves, Metric::Measure,
                                            {.work = work / 2, .isCancelled = budget.isCancelled});
        const Shoves pushes = pushesOf(terrain, start, best.moves);
        int lines = 0;
        int changes = 0;
        for (std::size_t i = 0; i < pushes.size(); ++i) {
            const bool sameBox = i > 0 && destinationOf(terrain, Way::Push, pushes[i - 1]) == pushes[i].from;
            changes += sameBox ? 0 : 1;
            lines += sameBox && pushes[i - 1].side == pushes[i].side ? 0 : 1;
        }
        // Length alone makes a level tedious and not hard, so pushes do not count.
        const int difficulty = ((3 * tenthsOfDoublings(1 + (outcome.work / 16))) +
                                (3 * tenthsOfDoublings(lines)) + (4 * tenthsOfDoublings(changes))) /
                               10;
        return {std::min(difficulty, 99),
                {{"result", "solved"},
                 {"positions", outcome.work},
                 {"pushes", static_cast<int>(pushes.size())},
                 {"moves", static_cast<int>(best.moves.size())},
                 {"optimal", best.isOptimal},
                 {"boxLines", lines},
                 {"boxChanges", changes}}};
    }

    [[nodiscard]] Json::Object suggest(const LevelPtr& /*level*/, const Rating& rating,
                                       const Budget& /*budget*/) const override
    {
        Json::Object keys;
        if (const Json* const par = find(rating.details, "pushes"))
            assign(keys, "par", *par);
        return keys;
    }
};

} // namespace

const Rater& rater()
{
    static const SearchRater instance;
    return instance;
}

} // namespace tercet::sokoban

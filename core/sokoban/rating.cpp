#include "core/sokoban/rating.h"

#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/level.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/portfolio.h"

namespace tercet::sokoban {
namespace {

/// The solver's work for one level, in positions times the words of a position, where a level counts as
/// having at least four. More would tell more hard levels apart, and make each of them take longer. The
/// optimiser gets half.
constexpr std::int64_t ratingWork = 4'000'000;
constexpr int minCountedWords = 4;
/// Points of difficulty for each doubling of the solver's work, of the straight lines of pushes, and of the
/// changes from one box to another. Length alone makes a level tedious and not hard, so pushes have no
/// points.
constexpr int pointsForWork = 3;
constexpr int pointsForLines = 3;
constexpr int pointsForChanges = 4;
/// Work is counted in units of so many positions, because even a trivial level takes a few.
constexpr int positionsPerWorkUnit = 16;
/// The difficulty of a level that was not solved. Any other has less.
constexpr int unsolvedDifficulty = 100;

/// The binary logarithm in tenths, linear between the powers of two. It uses integers, to be the same
/// everywhere.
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
        const BoardGraph graph(layout.floor);
        const GraphPosition start = graph.positionOf(layout.start);
        const Squares goals = graph.squaresOf(layout.goals);
        const std::int64_t work = ratingWork / std::max(minCountedWords, graph.words());
        const PortfolioResult result =
            runPortfolio(graph, start, goals, {.work = work, .isCancelled = budget.isCancelled}, 0);
        const std::optional<Moves> moves = movesOf(graph, start, goals, result.pushes, WalkStyle::Straight,
                                                   {.isCancelled = budget.isCancelled});
        if (result.verdict != Answer::Verdict::Solved || !moves) {
            return {unsolvedDifficulty,
                    {{"result", result.verdict == Answer::Verdict::Unsolvable ? "unsolvable" : "gave-up"},
                     {"positions", result.work}}};
        }

        const Optimised best = optimiseFrom(layout, layout.start, *moves, Metric::Measure,
                                            {.work = work / 2, .isCancelled = budget.isCancelled});
        const Pushes pushes = pushesOf(graph, start, best.moves);
        int lines = 0;
        int changes = 0;
        for (std::size_t i = 0; i < pushes.size(); ++i) {
            const bool sameBox =
                i > 0 && destinationOf(graph, SearchDirection::Forward, pushes[i - 1]) == pushes[i].from;
            changes += sameBox ? 0 : 1;
            lines += sameBox && pushes[i - 1].side == pushes[i].side ? 0 : 1;
        }
        const int difficulty =
            ((pointsForWork * tenthsOfDoublings(1 + (result.work / positionsPerWorkUnit))) +
             (pointsForLines * tenthsOfDoublings(lines)) + (pointsForChanges * tenthsOfDoublings(changes))) /
            10;
        return {std::min(difficulty, unsolvedDifficulty - 1),
                {{"result", "solved"},
                 {"positions", result.work},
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

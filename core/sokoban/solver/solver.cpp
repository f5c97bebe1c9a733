#include "core/sokoban/solver/solver.h"

#include "core/base/parallel.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/game.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/portfolio.h"

#include <atomic>

namespace tercet::sokoban {
namespace {

using Verdict = Answer::Verdict;

/// The memory that a thread needs to be of use: a fixed part, and a part for each square. With less, its
/// searches would be ended before they found anything, and the memory serves the other threads better.
constexpr std::int64_t minThreadBytes = std::int64_t{64} << 20;
constexpr std::int64_t minThreadBytesPerSquare = 1024;
/// The time past the deadline for finding the walks of a solution. More loses fewer that came at the last
/// moment.
constexpr std::chrono::milliseconds timeToSpellOut{200};
/// A search's first solution has detours, and the optimiser gets this much work to cut the plainest.
constexpr std::int64_t shorteningWorkPerMove = 8;

class PortfolioSolver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed /*seed*/, const Budget& budget) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*level).layout();
        Answer answer = solveFrom(layout, layout.start, budget);
        if (answer.verdict == Verdict::Solved) {
            Budget shortening = budget;
            shortening.work = std::min(budget.work, shorteningWorkPerMove * std::ssize(answer.moves));
            answer.moves =
                optimiseFrom(layout, layout.start, answer.moves, Metric::Measure, shortening).moves;
        }
        return answer;
    }
};

} // namespace

const Solver& solver()
{
    static const PortfolioSolver instance;
    return instance;
}

Answer solveFrom(const Layout& layout, const Position& position, const Budget& budget)
{
    const BoardGraph graph(layout.floor);
    const GraphPosition start = graph.positionOf(position);
    const Squares goals = graph.squaresOf(layout.goals);

    // More threads than cores would only slow each other down.
    const std::int64_t affordable =
        budget.memoryBytes / (minThreadBytes + (minThreadBytesPerSquare * graph.size()));
    const int threads = static_cast<int>(
        std::clamp<std::int64_t>(affordable, 1, std::min(budget.threads, availableThreads())));
    std::atomic<bool> ended = false;
    Budget each = budget;
    each.threads = threads;
    each.memoryBytes /= threads;
    each.isCancelled = [&] { return ended || (budget.isCancelled && budget.isCancelled()); };
    PortfolioResult result;
    forEachInParallel(threads, threads, [&](int thread) {
        PortfolioResult own = runPortfolio(graph, start, goals, each, thread);
        if (own.verdict != Verdict::GaveUp && !ended.exchange(true))
            result = std::move(own);
    });
    if (result.verdict != Verdict::Solved)
        return {result.verdict};
    Budget spelling = budget;
    if (budget.deadline != Budget::Clock::time_point::max())
        spelling.deadline += timeToSpellOut;
    std::optional<Moves> moves = movesOf(graph, start, goals, result.pushes, WalkStyle::Straight, spelling);
    if (!moves)
        return {};
    return {Verdict::Solved, std::move(*moves)};
}

} // namespace tercet::sokoban

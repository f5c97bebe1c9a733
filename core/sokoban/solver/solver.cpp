#include "core/sokoban/solver/solver.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/game.h"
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

class PortfolioSolver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed /*seed*/, const Budget& budget) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*level).layout();
        return solveFrom(layout, layout.start, budget);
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

    // More threads than cores would only slow down the first one, which has the best mix of searches.
    const std::int64_t affordable =
        budget.memoryBytes / (minThreadBytes + (minThreadBytesPerSquare * graph.size()));
    const int threads = static_cast<int>(
        std::clamp<std::int64_t>(affordable, 1, std::min(budget.threads, availableThreads())));
    std::atomic<bool> ended = false;
    Budget each = budget;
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

std::optional<Rescue> findRescue(const Record& game, const Budget& budget)
{
    // The candidates are the start, and the position right after each push.
    std::vector<int> cursors{0};
    for (int i = 0; i < std::ssize(game.moves); ++i) {
        if (unpack(game.moves[i]).kind == Step::Kind::Push)
            cursors.push_back(i + 1);
    }

    // Every position after a lost one is lost too, so a binary search finds the last good one. The mistake is
    // likely to be recent: the steps back double until a position is solved, and only then is the gap halved.
    std::optional<Rescue> rescue;
    int solvable = -1;
    int lost = static_cast<int>(cursors.size()) - 1;
    for (int step = 1; lost - solvable > 1 && !budget.isSpent(); step = std::min(2 * step, limits::moves)) {
        const int probe = rescue ? (solvable + lost) / 2 : std::max(0, lost - step);
        Record then = game;
        then.moves.resize(cursors[probe]);
        const Replayed replayed = replay(std::move(then));
        const auto& state = dynamic_cast<const Game&>(*replayed.game);
        // A probe gets a quarter of the time that is left. The start is the last hope, and gets all of it.
        Budget slice = budget;
        slice.deadline -= (budget.deadline - Budget::Clock::now()) / 4 * (probe == 0 ? 0 : 3);
        Answer answer = solveFrom(state.layout(), state.position(), slice);
        (answer.verdict == Verdict::Solved ? solvable : lost) = probe;
        if (answer.verdict == Verdict::Solved)
            rescue = Rescue{cursors[probe], std::move(answer.moves)};
    }
    return rescue;
}

} // namespace tercet::sokoban

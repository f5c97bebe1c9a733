#include "core/sokoban/optimiser/rounds.h"

#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/optimiser/astar.h"
#include "core/sokoban/optimiser/reordering.h"

namespace tercet::sokoban {
namespace {

/// The work that one search may do in the first round, in positions, and how much more each round allows.
/// Quicker growth gets to the proof sooner, and spends longer on searches that turn out too large.
constexpr std::int64_t firstAllowance = 4000;
constexpr int allowanceGrowth = 4;
/// More than any memory could hold. It ends the rounds if the budget has no other limit.
constexpr std::int64_t maxAllowance = std::int64_t{1} << 36;
/// In allowances: the work of a search in a vicinity and of one over all positions, and the largest vicinity
/// that is built. Most of a vicinity's placements cannot be reached, so it may be much larger than its
/// search.
constexpr int vicinitySearchAllowances = 2;
constexpr int fullSearchAllowances = 3;
constexpr int vicinitySizeAllowances = 30;
/// The solutions that are held at once: the given one, the best, and one that is offered.
constexpr int solutionCopies = 3;

class Rounds {
public:
    Rounds(const OptimiserProblem& problem, const Moves& moves, const Budget& budget)
        : m_problem(&problem),
          m_budget(&budget),
          m_meter(budget),
          m_best{moves},
          m_pushes(pushesOf(problem.goals.graph(), problem.start, moves)),
          m_cost(costOf(moves)),
          m_exhausted(Vicinity::usualRadii().size())
    {
        const std::int64_t held =
            DeadlockDetector::scratchBytes(problem.goals.graph()) +
            (solutionCopies *
             static_cast<std::int64_t>((moves.size() * sizeof(Move)) + (m_pushes.size() * sizeof(Push))));
        m_memory = std::max<std::int64_t>(0, budget.memoryBytes - held);
    }

    Optimised run(OptimiserAim aim)
    {
        // Step 1. Keep the pushes, and take the shortest walks between them.
        offer(m_pushes);
        for (std::int64_t allowance = firstAllowance; !m_meter.isSpent() && allowance < maxAllowance;
             allowance *= allowanceGrowth) {
            // Step 2. Search near the best solution and reorder its pushes, for as long as that improves it.
            // This leaves out all other positions, so it proves nothing.
            while (!m_meter.isSpent() && searchVicinities(allowance)) {
            }

            // Step 3. Search all positions. If that ends, the result is proved and nothing is left to do. For
            // the fewest pushes a quicker search comes first, and only then are moves counted to break the
            // tie.
            const bool pushesOnly = m_problem->metric == Metric::Measure && !m_best.isOptimal;
            if (searchAll(pushesOnly, allowance) &&
                (!pushesOnly || aim == OptimiserAim::FirstMetric || searchAll(false, allowance)))
                break;
        }
        return m_best;
    }

private:
    [[nodiscard]] SolutionCost costOf(const Moves& moves) const
    {
        const Pushes pushes = pushesOf(m_problem->goals.graph(), m_problem->start, moves);
        return m_problem->costOf(static_cast<int>(pushes.size()), static_cast<int>(moves.size()));
    }

    /// Keeps the solution if it is better than the best, and returns whether it was.
    bool offer(const std::optional<Pushes>& pushes)
    {
        const BoardGraph& graph = m_problem->goals.graph();
        const std::optional<Moves> moves = pushes ? movesOf(*m_problem, *pushes, *m_budget) : std::nullopt;
        if (!moves || costOf(*moves) >= m_cost)
            return false;
        m_best.moves = *moves;
        m_cost = costOf(*moves);
        m_pushes = pushesOf(graph, m_problem->start, *moves);
        m_exhausted.assign(m_exhausted.size(), false);
        return true;
    }

    /// Returns whether it found a better solution.
    bool searchVicinities(std::int64_t allowance)
    {
        const std::vector<std::vector<int>> all = Vicinity::usualRadii();
        const std::array solution{Trail{&m_problem->start, m_pushes}};
        for (std::size_t i = 0; i < all.size() && !m_meter.isSpent(); ++i) {
            const std::int64_t size = Vicinity::sizeFor(*m_problem, solution, all[i]);
            if (m_exhausted[i] ||
                size > std::min(vicinitySizeAllowances * allowance, m_memory / Vicinity::bytesPerPlacement))
                continue;
            const Vicinity vicinity(*m_problem, solution, all[i], m_meter);
            const AStarResult found = findShortest(
                *m_problem, m_cost,
                {&vicinity, false, vicinitySearchAllowances * allowance, m_memory - vicinity.bytes()},
                m_meter);
            m_exhausted[i] = found.isProved;
            if (offer(found.pushes))
                return true;
            if (!found.isProved)
                break;
        }
        return offer(reordered(*m_problem, m_pushes, m_meter));
    }

    /// Returns whether the search came to its end.
    bool searchAll(bool pushesOnly, std::int64_t allowance)
    {
        const AStarResult found = findShortest(
            *m_problem, m_cost, {nullptr, pushesOnly, fullSearchAllowances * allowance, m_memory}, m_meter);
        offer(found.pushes);
        m_best.isOptimal = m_best.isOptimal || found.isProved;
        return found.isProved;
    }

    const OptimiserProblem* m_problem;
    const Budget* m_budget;
    Meter m_meter;
    /// What is left for the searches.
    std::int64_t m_memory = 0;
    Optimised m_best;
    Pushes m_pushes;
    SolutionCost m_cost;
    /// For each vicinity, whether that of the present solution is known to hold no better one.
    std::vector<bool> m_exhausted;
};

} // namespace

Optimised optimiseInRounds(const OptimiserProblem& problem, const Moves& moves, const Budget& budget,
                           OptimiserAim aim)
{
    return Rounds(problem, moves, budget).run(aim);
}

} // namespace tercet::sokoban

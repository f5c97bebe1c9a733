#include "core/sokoban/optimiser/optimiser.h"

#include "core/sokoban/level.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/optimiser/reordering.h"
#include "core/sokoban/optimiser/shortest.h"
#include "core/sokoban/solver/walks.h"

namespace tercet::sokoban {
namespace {

constexpr int anywhere = 999;

std::vector<std::vector<int>> vicinities()
{
    return {{4},
            {20},
            {anywhere},
            {3, 3},
            {8, 8},
            {20, 10},
            {anywhere, 10},
            {3, 3, 3},
            {anywhere, anywhere},
            {8, 8, 8},
            {3, 3, 3, 3},
            {anywhere, 10, 10},
            {anywhere, anywhere, anywhere},
            {8, 8, 8, 8}};
}

/// Small vicinities first, and larger ones and the exact search as the allowance of work grows.
class Improver {
public:
    Improver(const Problem& problem, const Moves& moves, const Budget& budget)
        : m_problem(&problem),
          m_meter(budget),
          m_memory(budget.memoryBytes),
          m_best{moves},
          m_pushes(pushesOf(problem.course.terrain(), problem.start, moves)),
          m_cost(costOf(moves)),
          m_searched(vicinities().size())
    {
    }

    Optimised run()
    {
        offer(m_pushes);
        for (std::int64_t allowance = 4000; !m_meter.isSpent() && allowance < std::int64_t{1} << 36;
             allowance *= 4) {
            while (!m_meter.isSpent() && searchVicinities(allowance)) {
            }
            const bool pushesAlone = m_problem->metric == Metric::Measure && !m_best.isOptimal;
            if (searchAll(pushesAlone, allowance) && (!pushesAlone || searchAll(false, allowance)))
                break;
        }
        return m_best;
    }

private:
    [[nodiscard]] Cost costOf(const Moves& moves) const
    {
        const Shoves pushes = pushesOf(m_problem->course.terrain(), m_problem->start, moves);
        return m_problem->costOf(static_cast<int>(pushes.size()), static_cast<int>(moves.size()));
    }

    bool offer(const Shoves& pushes)
    {
        const Terrain& terrain = m_problem->course.terrain();
        const std::optional<Moves> moves =
            pushes.empty() ? std::nullopt
                           : movesOf(terrain, m_problem->start, m_problem->course.targets(), pushes);
        if (!moves || costOf(*moves) >= m_cost)
            return false;
        m_best.moves = *moves;
        m_cost = costOf(*moves);
        m_pushes = pushesOf(terrain, m_problem->start, *moves);
        m_searched.assign(m_searched.size(), false);
        return true;
    }

    /// Returns whether one of them had a better solution.
    bool searchVicinities(std::int64_t allowance)
    {
        const std::vector<std::vector<int>> all = vicinities();
        for (std::size_t i = 0; i < all.size() && !m_meter.isSpent(); ++i) {
            const std::int64_t size = Vicinity::sizeFor(*m_problem, m_pushes, all[i]);
            if (m_searched[i] || size > std::min(30 * allowance, m_memory / 32))
                continue;
            const Vicinity vicinity(*m_problem, m_pushes, all[i], m_meter);
            const Shortest found = findShortest(
                *m_problem, m_cost, {&vicinity, false, 2 * allowance, m_memory - vicinity.bytes()}, m_meter);
            m_searched[i] = found.isProved;
            if (offer(found.pushes))
                return true;
            if (!found.isProved)
                break;
        }
        return offer(reordered(*m_problem, m_pushes, m_meter));
    }

    /// Returns whether the search came to its end.
    bool searchAll(bool pushesAlone, std::int64_t allowance)
    {
        const Shortest found =
            findShortest(*m_problem, m_cost, {nullptr, pushesAlone, 3 * allowance, m_memory}, m_meter);
        offer(found.pushes);
        m_best.isOptimal = m_best.isOptimal || found.isProved;
        return found.isProved;
    }

    const Problem* m_problem;
    Meter m_meter;
    std::int64_t m_memory;
    Optimised m_best;
    Shoves m_pushes;
    Cost m_cost;
    /// For each vicinity, whether that of the present solution is known to hold no better one.
    std::vector<bool> m_searched;
};

class VicinityOptimiser final : public Optimiser {
public:
    [[nodiscard]] Optimised optimise(const LevelPtr& level, const Moves& win, Metric metric,
                                     const Budget& budget) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*level).layout();
        return optimiseFrom(layout, layout.start, win, metric, budget);
    }
};

} // namespace

const Optimiser& optimiser()
{
    static const VicinityOptimiser instance;
    return instance;
}

Optimised optimiseFrom(const Layout& layout, const Position& position, const Moves& moves, Metric metric,
                       const Budget& budget)
{
    const Terrain terrain(layout);
    const Course course(terrain, Way::Push, terrain.squaresOf(layout.goals));
    const Problem problem{course, terrain.placingOf(position), metric};
    return Improver(problem, moves, budget).run();
}

} // namespace tercet::sokoban

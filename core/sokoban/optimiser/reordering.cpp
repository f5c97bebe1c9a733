#include "core/sokoban/optimiser/reordering.h"

#include "core/sokoban/analysis/walkfinder.h"

#include <limits>

namespace tercet::sokoban {
namespace {

/// The runs in both blocks together. More finds swaps over a longer distance, and takes time by its cube.
constexpr std::size_t maxRunsSwapped = 8;

class Reorderer {
public:
    Reorderer(const OptimiserProblem& problem, Pushes solution, Meter& meter)
        : m_graph(&problem.goals.graph()),
          m_start(&problem.start),
          m_exit(problem.exit),
          m_pushes(std::move(solution)),
          m_meter(&meter),
          m_state(*m_graph),
          m_trial(*m_graph),
          m_walks(*m_graph)
    {
    }

    Pushes run()
    {
        for (bool improved = true; improved;) {
            improved = false;
            m_state.load(m_start->boxes);
            for (std::size_t at = 0; at < m_pushes.size() && m_meter->spend(1); ++at) {
                if (startsRun(at))
                    improved = improveAt(at) || improved;
                m_state.move(m_pushes[at].from,
                             destinationOf(*m_graph, SearchDirection::Forward, m_pushes[at]));
            }
        }
        return m_pushes;
    }

private:
    [[nodiscard]] bool startsRun(std::size_t at) const
    {
        return at == 0 || at == m_pushes.size() ||
               destinationOf(*m_graph, SearchDirection::Forward, m_pushes[at - 1]) != m_pushes[at].from;
    }

    /// The steps walked between the pushes, starting from `m_state`, and after the last ones to the exit. It
    /// is `limit` if they are that many, or if a push is illegal.
    int stepsOf(std::span<const Push> pushes, SquareId keeper, bool isLast, int limit)
    {
        m_trial.load(m_state.boxes());
        int steps = 0;
        for (const Push push : pushes) {
            const SquareId behind = m_graph->next(push.from, push.side);
            if (!m_trial.hasBox(push.from) || !hasRoom(m_trial, SearchDirection::Forward, push) ||
                !m_trial.isFree(behind))
                return limit;
            if (keeper != behind) {
                m_walks.search(m_trial, keeper, behind);
                if (!m_meter->spend(1, m_graph->words()) || !m_walks.reaches(behind) ||
                    steps + m_walks.stepsTo(behind) >= limit)
                    return limit;
                steps += m_walks.stepsTo(behind);
            }
            m_trial.move(push.from, destinationOf(*m_graph, SearchDirection::Forward, push));
            keeper = push.from;
        }
        if (!isLast || !m_exit)
            return steps;
        m_walks.search(m_trial, keeper, *m_exit);
        return m_walks.reaches(*m_exit) ? std::min(limit, steps + m_walks.stepsTo(*m_exit)) : limit;
    }

    /// Makes the first swap that saves steps among the runs that begin at push `at`, and returns whether
    /// there was one.
    bool improveAt(std::size_t at)
    {
        const SquareId keeper = at == 0 ? m_start->keeper : m_pushes[at - 1].from;
        std::vector<std::ptrdiff_t> ends;
        for (std::size_t end = at + 1; end <= m_pushes.size() && ends.size() < maxRunsSwapped; ++end) {
            if (startsRun(end))
                ends.push_back(static_cast<std::ptrdiff_t>(end - at));
        }
        const std::span<Push> rest = std::span(m_pushes).subspan(at);
        for (std::size_t last = 1; last < ends.size(); ++last) {
            // The window includes the next push, because the walk to it changes too.
            const std::span<Push> window = rest.first(std::min(std::ssize(rest), ends[last] + 1));
            const bool isLast = window.size() == rest.size();
            const int steps = stepsOf(window, keeper, isLast, std::numeric_limits<int>::max());
            for (std::size_t middle = 0; middle < last && !m_meter->isSpent(); ++middle) {
                m_swapped.assign(window.begin(), window.end());
                std::rotate(m_swapped.begin(), m_swapped.begin() + ends[middle],
                            m_swapped.begin() + ends[last]);
                if (stepsOf(m_swapped, keeper, isLast, steps) < steps) {
                    std::ranges::copy(m_swapped, window.begin());
                    return true;
                }
            }
        }
        return false;
    }

    const BoardGraph* m_graph;
    const GraphPosition* m_start;
    std::optional<SquareId> m_exit;
    Pushes m_pushes;
    Meter* m_meter;
    /// The position before the push that is being looked at.
    SearchState m_state;
    SearchState m_trial;
    WalkFinder m_walks;
    Pushes m_swapped;
};

} // namespace

Pushes reordered(const OptimiserProblem& problem, Pushes solution, Meter& meter)
{
    return Reorderer(problem, std::move(solution), meter).run();
}

} // namespace tercet::sokoban

#include "core/collapse/reference/incumbent.h"

namespace tercet::collapse {

Incumbent::Incumbent(const SearchProblem& problem, const std::vector<Cell>& known)
    : m_bound(problem.objective.rank(problem.objective.bound(problem.totals, countColors(problem.tiles))))
{
    if (problem.isOver()) {
        offer(continuationOf(problem, {}));
        markOptimal();
    } else if (!known.empty()) {
        offer(continuationOf(problem, known));
    }
}

Continuation Incumbent::best() const
{
    const std::scoped_lock lock(m_mutex);
    return m_best;
}

void Incumbent::offer(const Continuation& game)
{
    const std::scoped_lock lock(m_mutex);
    if (game.rank > m_best.rank)
        m_best = game;
    if (game.rank >= m_bound)
        markOptimal();
}

} // namespace tercet::collapse

#include "core/sokoban/analysis/assignment.h"

#include <limits>
#include <numeric>

namespace tercet::sokoban {

Assignment::Assignment(const Targets& targets)
    : m_targets(&targets),
      m_targetPrices(targets.squares().size()),
      m_owners(m_targetPrices),
      m_slack(m_targetPrices),
      m_previous(m_targetPrices),
      m_order(m_targetPrices)
{
}

int Assignment::priceOf(SquareId square) const
{
    if (!m_targets->hasDistanceTable())
        return m_targets->distance(square);
    const std::int16_t* const distances = m_targets->distances(square);
    int minimum = std::numeric_limits<int>::max();
    for (std::size_t target = 0; target < m_targetPrices.size(); ++target)
        minimum = std::min(minimum, distances[target] - m_targetPrices[target]);
    return minimum;
}

/// Assigns one more box. Dijkstra's search finds the cheapest path from it to a free target, through targets
/// whose boxes move on to others. Then the prices are updated, and each box on the path takes the next
/// target.
void Assignment::augment(SquareId box)
{
    const auto count = static_cast<int>(m_owners.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::fill(m_slack, std::numeric_limits<int>::max());
    int settled = 0;
    int target = -1;
    int length = 0;
    for (SquareId from = box; from >= 0; from = m_owners[target]) {
        const std::int16_t* const distances = m_targets->distances(from);
        const int base = target < 0 ? 0 : length - (distances[target] - m_targetPrices[target]);
        int nearest = settled;
        for (int i = settled; i < count; ++i) {
            const int next = m_order[i];
            if (const int slack = base + distances[next] - m_targetPrices[next]; slack < m_slack[next]) {
                m_slack[next] = slack;
                m_previous[next] = target;
            }
            const int minimum = m_slack[m_order[nearest]];
            nearest =
                m_slack[next] < minimum || (m_slack[next] == minimum && m_owners[next] < 0) ? i : nearest;
        }
        std::swap(m_order[settled], m_order[nearest]);
        target = m_order[settled++];
        length = m_slack[target];
    }
    for (int i = 0; i < settled; ++i)
        m_targetPrices[m_order[i]] += m_slack[m_order[i]] - length;
    for (; target >= 0; target = m_previous[target])
        m_owners[target] = m_previous[target] < 0 ? box : m_owners[m_previous[target]];
}

int Assignment::solve(std::span<const SquareId> boxes)
{
    m_total = 0;
    if (!m_targets->hasDistanceTable()) {
        for (const SquareId box : boxes)
            m_total += m_targets->distance(box);
        return m_total;
    }
    std::ranges::fill(m_targetPrices, 0);
    std::ranges::fill(m_owners, -1);
    for (const SquareId box : boxes)
        augment(box);
    addUp();
    return m_total;
}

void Assignment::addUp()
{
    m_total = 0;
    for (std::size_t target = 0; target < m_owners.size(); ++target)
        m_total += m_targets->distances(m_owners[target])[target];
}

void Assignment::move(SquareId from, SquareId to)
{
    *std::ranges::find(m_owners, from) = -1;
    augment(to);
    addUp();
}

void Assignment::store(std::int16_t* to) const
{
    // Only the differences between the prices matter. Should they not fit, a later `move` is still an
    // assignment, but may not be the cheapest.
    const int highest = std::ranges::max(m_targetPrices);
    for (std::size_t target = 0; target < m_owners.size(); ++target) {
        *to++ = static_cast<std::int16_t>(m_owners[target]);
        *to++ = static_cast<std::int16_t>(std::max(m_targetPrices[target] - highest, -Targets::unreachable));
    }
}

void Assignment::load(const std::int16_t* from)
{
    for (std::size_t target = 0; target < m_owners.size(); ++target) {
        m_owners[target] = static_cast<std::uint16_t>(*from++);
        m_targetPrices[target] = *from++;
    }
}

} // namespace tercet::sokoban

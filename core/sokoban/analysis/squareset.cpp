#include "core/sokoban/analysis/squareset.h"

namespace tercet::sokoban {

SquareId SquareSet::flood(const BoardGraph& graph, const std::uint16_t* blocked, SquareId start)
{
    int head = m_size;
    add(start);
    int size = m_size;
    const std::uint32_t current = m_stamp;
    for (; head < size; ++head) {
        start = std::min(start, m_members[head]);
        // This is the hottest loop of the solver. It has no branches, because they could not be
        // predicted.
        for (const SquareId next : graph.around(m_members[head])) {
            const std::uint32_t stamp = m_stamps[next];
            const auto isNew =
                static_cast<std::uint32_t>(stamp != current) & static_cast<std::uint32_t>(blocked[next] == 0);
            m_stamps[next] = stamp + ((current - stamp) & (0 - isNew));
            m_members[size] = next;
            size += static_cast<int>(isNew);
        }
    }
    m_size = size;
    return start;
}

} // namespace tercet::sokoban

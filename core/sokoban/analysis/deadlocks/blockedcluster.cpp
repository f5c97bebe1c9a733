#include "core/sokoban/analysis/deadlocks/blockedcluster.h"

namespace tercet::sokoban {

BlockedCluster::BlockedCluster(const Targets& targets, Meter& meter)
    : m_targets(&targets),
      m_meter(&meter),
      m_macroMoves(targets.graph()),
      m_waysOut(targets.graph().size() + 1)
{
}

void BlockedCluster::markWayOut(SquareId square, unsigned sides)
{
    if (m_waysOut[square] == 0)
        m_marked.push_back(square);
    m_waysOut[square] |= sides;
}

bool BlockedCluster::canLeaveStraight(const SearchState& state, SquareId box)
{
    const BoardGraph& graph = state.graph();
    for (Side side = 0; side < 4; ++side) {
        if (!state.reach().has(graph.next(box, side)))
            continue;
        for (SquareId square = box; hasRoom(state, m_targets->direction(), {square, side});) {
            square = destinationOf(graph, m_targets->direction(), {square, side});
            if (!m_targets->contains(square) && (m_waysOut[square] >> side & 1U) == 0)
                continue;
            for (SquareId passed = box; passed != square;
                 passed = destinationOf(graph, m_targets->direction(), {passed, side}))
                markWayOut(passed, 1U << side);
            return true;
        }
    }
    return false;
}

bool BlockedCluster::canLeave(SearchState& state, SquareId box)
{
    if (!MacroMoveFinder::canMove(state, m_targets->direction(), box, m_targets->live()))
        return false;
    m_meter->spend(1, state.graph().words());
    state.lift(box);
    const std::span<const MacroMoveFinder::Destination> places =
        m_macroMoves.from(state, m_targets->direction(), box, m_targets->live());
    state.put(box);
    const auto exit = std::ranges::find_if(places, [&](const MacroMoveFinder::Destination& place) {
        return m_targets->contains(place.square) || (m_waysOut[place.square] & place.sides) != 0;
    });
    if (exit == places.end())
        return false;
    for (auto index = exit - places.begin(); index >= 0; index = places[index].previous)
        markWayOut(places[index].square, places[index].sides);
    return true;
}

bool BlockedCluster::relax(SearchState& state)
{
    for (const SquareId square : m_marked)
        m_waysOut[square] = 0;
    m_marked.clear();
    state.removeIf([&](SquareId box) { return m_targets->contains(box); });

    // The boxes nearest to a target go first, because they open the way for the others. The loop goes round
    // the list until all that remain have failed in a row.
    m_remaining = state.boxes();
    std::ranges::sort(m_remaining, {},
                      [&](SquareId box) { return std::pair(m_targets->distance(box), box); });
    for (std::size_t failures = 0, i = 0; failures < m_remaining.size() && !m_meter->isSpent();) {
        i %= m_remaining.size();
        const SquareId box = m_remaining[i];
        if (canLeaveStraight(state, box) || canLeave(state, box)) {
            state.remove(box);
            m_remaining.erase(m_remaining.begin() + static_cast<std::ptrdiff_t>(i));
            failures = 0;
        } else {
            ++failures;
            ++i;
        }
    }
    return !state.boxes().empty();
}

} // namespace tercet::sokoban

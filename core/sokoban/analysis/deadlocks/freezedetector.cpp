#include "core/sokoban/analysis/deadlocks/freezedetector.h"

namespace tercet::sokoban {
namespace {

/// The most boxes whose neighbours `isDeadlock` follows. It keeps the test quick on a board full of boxes,
/// where it may then miss a freeze.
constexpr int maxFreezeCluster = 64;

/// Whether each push of the box ends on a dead square, or needs a square for which `blocks` is true.
template <typename Blocks>
bool isStuck(const Targets& targets, SquareId box, Blocks blocks)
{
    const BoardGraph& graph = targets.graph();
    for (Side side = 0; side < 4; ++side) {
        const SquareId to = graph.next(box, side);
        const SquareId keeper = targets.direction() == SearchDirection::Forward
                                    ? graph.next(box, oppositeSide(side))
                                    : graph.next(to, side);
        if (targets.isLive(to) && !blocks(to) && !blocks(keeper))
            return false;
    }
    return true;
}

} // namespace

FreezeDetector::FreezeDetector(const Targets& targets)
    : m_targets(&targets),
      m_graph(&targets.graph()),
      m_suspects(*m_graph),
      m_held(m_graph->size() + 1)
{
    m_held.back() = 1;
}

void FreezeDetector::releaseMovable()
{
    m_pending.assign(m_suspects.members().begin(), m_suspects.members().end());
    for (const SquareId box : m_pending)
        m_held[box] = 1;
    while (!m_pending.empty()) {
        const SquareId box = m_pending.back();
        m_pending.pop_back();
        if (!isHeld(box) || isStuck(*m_targets, box, [&](SquareId square) { return isHeld(square); }))
            continue;
        m_held[box] = 0;
        // Its neighbours may be free now. A pull needs two squares, so there the next but one may be too.
        for (Side side = 0; side < 4; ++side) {
            const SquareId next = m_graph->next(box, side);
            if (m_suspects.has(next))
                m_pending.push_back(next);
            if (m_targets->direction() == SearchDirection::Backward &&
                m_suspects.has(m_graph->next(next, side)))
                m_pending.push_back(m_graph->next(next, side));
        }
    }
    m_frozen.clear();
    for (const SquareId box : m_suspects.members()) {
        if (isHeld(box))
            m_frozen.push_back(box);
        m_held[box] = 0;
    }
}

bool FreezeDetector::isDeadlock(const SearchState& state, SquareId box)
{
    // Only a box that cannot move now can be frozen.
    const auto isSuspect = [&](SquareId square) {
        return state.hasBox(square) &&
               isStuck(*m_targets, square, [&](SquareId other) { return !state.isFree(other); });
    };
    if (!isSuspect(box))
        return false;
    m_suspects.clear();
    m_suspects.add(box);
    for (int i = 0; i < m_suspects.size() && i < maxFreezeCluster; ++i) {
        for (Side side = 0; side < 4; ++side) {
            const SquareId next = m_graph->next(m_suspects[i], side);
            if (isSuspect(next))
                m_suspects.add(next);
            if (m_targets->direction() == SearchDirection::Backward && isSuspect(m_graph->next(next, side)))
                m_suspects.add(m_graph->next(next, side));
        }
    }
    releaseMovable();
    return std::ranges::any_of(m_frozen, [&](SquareId frozen) { return !m_targets->contains(frozen); });
}

std::span<const SquareId> FreezeDetector::frozenBoxes(const SearchState& state)
{
    m_suspects.clear();
    for (const SquareId box : state.boxes()) {
        if (isStuck(*m_targets, box, [&](SquareId other) { return !state.isFree(other); }))
            m_suspects.add(box);
    }
    releaseMovable();
    return m_frozen;
}

} // namespace tercet::sokoban

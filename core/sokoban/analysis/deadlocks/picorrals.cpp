#include "core/sokoban/analysis/deadlocks/picorrals.h"

namespace tercet::sokoban {
namespace {

/// No further corral is tried after so many squares. It bounds the time for each position of a large level,
/// at the price of less pruning there.
constexpr int maxPiCorralSquares = 2048;

} // namespace

PiCorrals::PiCorrals(const Targets& targets)
    : m_targets(&targets),
      m_corral(targets.graph()),
      m_tried(targets.graph())
{
}

int PiCorrals::pushesInto(const SearchState& state, SquareId box)
{
    const BoardGraph& graph = state.graph();
    int pushes = 0;
    for (Side side = 0; side < 4; ++side) {
        const SquareId from = graph.next(box, side);
        const SquareId to = graph.next(box, oppositeSide(side));
        // A push cannot come first if it is impossible, is lost, or needs something in the corral to move.
        if (from == graph.wall() || !m_targets->isLive(to) || m_corral.has(from) ||
            (state.hasBox(to) && m_corral.has(to)))
            continue;
        if (!state.reach().has(from)) {
            m_corral.add(from);
        } else if (state.reach().has(to)) {
            return -1;
        } else {
            m_corral.add(to);
            pushes += state.isFree(to) ? 1 : 0;
        }
    }
    return pushes;
}

int PiCorrals::grow(const SearchState& state, SquareId start)
{
    m_corral.clear();
    m_corral.add(start);
    // In a relaxed position, an empty target may be meant for a box that was removed.
    const bool hasAllBoxes = state.boxes().size() == m_targets->squares().size();
    bool isUnfinished = false;
    int pushes = 0;
    // Two cursors run over the same list. All floor is flooded before the next box is judged, so that the box
    // sees which of its neighbours are inside.
    for (int floor = 0, box = 0; box < m_corral.size();) {
        if (floor < m_corral.size()) {
            const SquareId square = m_corral[floor++];
            isUnfinished = isUnfinished || (m_targets->contains(square) ? hasAllBoxes && !state.hasBox(square)
                                                                        : state.hasBox(square));
            for (const SquareId next : state.graph().around(square)) {
                if (state.isFree(square) && next != state.graph().wall())
                    m_corral.add(next);
            }
        } else if (const SquareId square = m_corral[box++]; state.hasBox(square)) {
            const int more = pushesInto(state, square);
            if (more < 0)
                return -1;
            pushes += more;
        }
    }
    return isUnfinished ? pushes : -1;
}

std::span<const SquareId> PiCorrals::boxesToMove(const SearchState& state)
{
    if (m_targets->direction() == SearchDirection::Backward || !state.hasCorral())
        return state.boxes();
    int fewest = -1;
    m_tried.clear();
    for (SquareId square = 0; square < state.graph().size() && m_tried.size() < maxPiCorralSquares;
         ++square) {
        if (!state.isFree(square) || state.reach().has(square) || m_tried.has(square))
            continue;
        m_tried.flood(state.graph(), state.blocked(), square);
        const int pushes = grow(state, square);
        if (pushes >= 0 && (fewest < 0 || pushes < fewest)) {
            fewest = pushes;
            m_best.clear();
            std::ranges::copy_if(m_corral.members(), std::back_inserter(m_best),
                                 [&](SquareId member) { return state.hasBox(member); });
        }
        if (m_corral.size() > maxPiCorralSquares)
            break;
    }
    return fewest < 0 ? state.boxes() : m_best;
}

} // namespace tercet::sokoban

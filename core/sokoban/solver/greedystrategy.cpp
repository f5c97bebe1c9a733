#include "core/sokoban/solver/greedystrategy.h"

namespace tercet::sokoban {

FeatureCell GreedyStrategy::expand(SearchState& state, const BitWord* /*parentFeatures*/,
                                   BitWord* /*features*/, std::vector<RankedMove>& moves)
{
    const Targets& targets = m_deadlocks->targets();
    m_meter->spend(m_assignment.work(), targets.graph().words());
    m_assignment.solve(state.boxes());
    forEachPush(state, targets, m_deadlocks->boxesToMove(state), [&](Push push, SquareId to) {
        if (!m_deadlocks->wouldFreeze(state, push.from, to)) {
            const int distance = std::max(0, m_assignment.boundAfter(push.from, to));
            moves.push_back({0, static_cast<std::uint64_t>(distance), {push.from, to, push.side, true}});
        }
        return false;
    });
    return {};
}

} // namespace tercet::sokoban

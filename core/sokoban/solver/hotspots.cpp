#include "core/sokoban/solver/hotspots.h"

namespace tercet::sokoban {
namespace {

/// The table takes time by the square of the floor. Larger levels do without, and count no conflicts.
constexpr int maxHotspotSquares = 1000;

} // namespace

Hotspots::Hotspots(const Targets& targets, Meter& meter)
{
    const BoardGraph& graph = targets.graph();
    if (graph.size() > maxHotspotSquares)
        return;
    m_words = graph.words();
    m_conflicts.resize(static_cast<std::size_t>(graph.size()) * m_words);
    SearchState state(graph);
    MacroMoveFinder macroMoves(graph);
    SquareSet reached(graph);
    for (SquareId blocker = 0; blocker < graph.size() && meter.spend(1, 4 * m_words); ++blocker) {
        if (!targets.isLive(blocker) || targets.contains(blocker))
            continue;
        state.load({&blocker, 1});
        reached.clear();
        for (const MacroMoveFinder::Destination& place :
             macroMoves.fromAny(state, opposite(targets.direction()), targets.squares()))
            reached.add(place.square);
        for (SquareId other = 0; other < graph.size(); ++other) {
            if (other != blocker && targets.isLive(other) && !reached.has(other)) {
                setBit(&m_conflicts[static_cast<std::size_t>(blocker) * m_words], other);
                setBit(&m_conflicts[static_cast<std::size_t>(other) * m_words], blocker);
            }
        }
    }
}

} // namespace tercet::sokoban

#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {
namespace {

/// The largest distance table, in squares times targets and in targets. The table sharpens bounds and
/// deadlock tests, but a search cannot be stopped while it is made, and its users take time by the square of
/// the targets.
constexpr std::size_t maxDistanceEntries = 200'000;
constexpr std::size_t maxDistanceTargets = 256;

} // namespace

Targets::Targets(const BoardGraph& graph, SearchDirection direction, Squares squares, KeeperModel keeper)
    : m_graph(&graph),
      m_direction(direction),
      m_squares(std::move(squares)),
      m_isTarget(graph.size() + 1),
      m_live(m_isTarget),
      m_nearest(graph.size() + 1, unreachable)
{
    for (const SquareId target : m_squares)
        m_isTarget[target] = 1;

    // A box can get to a target from wherever it can be taken from that target in the opposite direction.
    const SearchState empty(graph);
    MacroMoveFinder macroMoves(graph, keeper);
    for (const auto& place : macroMoves.fromAny(empty, opposite(direction), m_squares)) {
        m_live[place.square] = 1;
        m_nearest[place.square] = std::min({m_nearest[place.square], place.pushes, unreachable - 1});
    }

    if (keeper == KeeperModel::Teleports || graph.size() * m_squares.size() > maxDistanceEntries ||
        m_squares.size() > maxDistanceTargets)
        return;
    m_distances.assign(graph.size() * m_squares.size(), unreachable);
    for (std::size_t index = 0; index < m_squares.size(); ++index) {
        for (const auto& place : macroMoves.fromAny(empty, opposite(direction), {&m_squares[index], 1})) {
            std::int16_t& distance = m_distances[(place.square * m_squares.size()) + index];
            distance = static_cast<std::int16_t>(std::min<int>({distance, place.pushes, unreachable - 1}));
        }
    }
}

} // namespace tercet::sokoban

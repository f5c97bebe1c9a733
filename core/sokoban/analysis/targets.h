#pragma once

#include "core/sokoban/analysis/macromovefinder.h"

namespace tercet::sokoban {

/// The squares that the boxes must reach in one direction of search, and how far a lone box is from them.
/// Forward the targets are the goals. Backward they are the squares on which the boxes start.
class Targets {
public:
    /// The distance to a target that cannot be reached. It fits the 16 bits of the distance table.
    static constexpr int unreachable = 30'000;

    /// With a keeper who teleports, only the simple dead squares are found, and no distance table is made.
    Targets(const BoardGraph& graph, SearchDirection direction, Squares squares,
            KeeperModel keeper = KeeperModel::Walks);

    [[nodiscard]] const BoardGraph& graph() const { return *m_graph; }
    [[nodiscard]] SearchDirection direction() const { return m_direction; }
    [[nodiscard]] const Squares& squares() const { return m_squares; }
    [[nodiscard]] bool contains(SquareId square) const { return m_isTarget[square] != 0; }
    [[nodiscard]] bool containsAll(std::span<const SquareId> boxes) const
    {
        return std::ranges::all_of(boxes, [&](SquareId box) { return contains(box); });
    }

    /// A square is live if a lone box could get from there to a target. The others are the dead squares.
    [[nodiscard]] bool isLive(SquareId square) const { return m_live[square] != 0; }
    [[nodiscard]] const SquareFlags& live() const { return m_live; }
    /// The fewest pushes that take a lone box to any target.
    [[nodiscard]] int distance(SquareId square) const { return m_nearest[square]; }

    /// Whether the level is small enough for tables with an entry for each square and target.
    [[nodiscard]] bool hasDistanceTable() const { return !m_distances.empty(); }
    /// The fewest pushes that take a lone box to each target, in the order of `squares()`.
    [[nodiscard]] const std::int16_t* distances(SquareId square) const
    {
        return &m_distances[square * m_squares.size()];
    }

private:
    const BoardGraph* m_graph;
    SearchDirection m_direction;
    Squares m_squares;
    SquareFlags m_isTarget;
    SquareFlags m_live;
    std::vector<int> m_nearest;
    std::vector<std::int16_t> m_distances;
};

/// Calls `visit(push, to)` for each push of one of `boxes` that the placed keeper can make, unless it ends on
/// a dead square. Stops as soon as a call returns true, and returns whether one did.
template <typename Visit>
bool forEachPush(const SearchState& state, const Targets& targets, std::span<const SquareId> boxes,
                 Visit visit)
{
    for (const SquareId box : boxes) {
        for (Side side = 0; side < 4; ++side) {
            const SquareId to = destinationOf(state.graph(), targets.direction(), {box, side});
            if (state.reach().has(state.graph().next(box, side)) && targets.isLive(to) &&
                hasRoom(state, targets.direction(), {box, side}) && visit(Push{box, side}, to))
                return true;
        }
    }
    return false;
}

} // namespace tercet::sokoban

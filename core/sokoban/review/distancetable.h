#pragma once

#include "core/sokoban/analysis/arena.h"
#include "core/sokoban/analysis/deadlocks/freezedetector.h"
#include "core/sokoban/analysis/hashtable.h"

namespace tercet::sokoban {

/// The fewest pushes that win from each position of a level, by a breadth-first search that pulls the boxes
/// away from the goals. One such search serves all positions of a game. It leaves out some positions that
/// cannot be reached from the start.
class DistanceTable {
public:
    /// The graph must outlive it.
    DistanceTable(const BoardGraph& graph, const Squares& goals, const Squares& starts);
    DistanceTable(const DistanceTable&) = delete;
    DistanceTable& operator=(const DistanceTable&) = delete;

    /// Searches a little further.
    void grow();
    /// Then a position that it lacks cannot be won.
    [[nodiscard]] bool isComplete() const { return m_next == m_keepers.size(); }
    [[nodiscard]] std::int64_t bytes() const
    {
        return m_distances.bytes() + m_boxes.bytes() + m_keepers.bytes();
    }

    /// By the hash of a SearchState. No position that it lacks is nearer to a win than one that it has.
    [[nodiscard]] std::optional<int> distanceOf(std::uint64_t hash) const
    {
        const int distance = m_distances.find(hash);
        return distance == HashTable::none ? std::nullopt : std::optional(distance);
    }

private:
    /// The position in `m_state`, unless it is known.
    void add(int distance);

    Targets m_toStarts;
    FreezeDetector m_freezes;
    SearchState m_state;
    HashTable m_distances;
    /// All positions, the nearest to a win first. Those from `m_next` on have yet to be expanded.
    Arena<BitWord> m_boxes;
    Arena<SquareId> m_keepers;
    int m_next = 0;
};

} // namespace tercet::sokoban

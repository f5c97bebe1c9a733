#pragma once

#include "core/sokoban/analysis/hashtable.h"

#include <array>
#include <optional>

namespace tercet::sokoban {

/// A cell of feature space: a few numbers that sum a position up. In each lower is better, and the first
/// matters most.
using FeatureCell = std::array<std::uint16_t, 4>;

/// The open list of feature-space search. Positions wait in cells by their features, and the cells take
/// turns, so a dead end that looks good cannot take all the time. A cell gets fewer turns for each other cell
/// that is as good in every feature. Within a cell the lowest key goes first, and among equal keys the oldest
/// node.
class FeatureQueue {
public:
    struct Entry {
        std::uint64_t key = 0;
        int node = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    /// `baseTurnCost` is what a turn costs a cell that no other dominates. A higher number shares the turns
    /// more evenly, and a lower one favours the best cells.
    explicit FeatureQueue(int baseTurnCost) : m_baseTurnCost(baseTurnCost) {}

    /// Cells are numbered in the order in which they are first asked for.
    [[nodiscard]] int indexOf(FeatureCell features);
    [[nodiscard]] FeatureCell featuresOf(int cell) const { return m_cells[cell].features; }

    void push(int cell, Entry entry);
    [[nodiscard]] std::optional<Entry> pop();

    /// Counts room for the next growth too.
    [[nodiscard]] std::int64_t bytes() const
    {
        return static_cast<std::int64_t>(2 * m_capacity * sizeof(Entry));
    }

private:
    struct CellHeap {
        FeatureCell features{};
        std::int64_t turns = 1;
        /// One more for each cell that dominates it. The cell whose turns have cost least goes next.
        std::int64_t turnCost = 0;
        std::vector<Entry> entries;
    };

    /// What a cell's turns have cost, and its index.
    using Turn = std::pair<std::int64_t, int>;
    [[nodiscard]] Turn turnOf(int cell) const { return {m_cells[cell].turns * m_cells[cell].turnCost, cell}; }

    int m_baseTurnCost;
    /// A heap of the cells that are not empty, with the next to have a turn first.
    std::vector<Turn> m_turns;
    HashTable m_indices;
    std::vector<CellHeap> m_cells;
    std::size_t m_capacity = 0;
};

} // namespace tercet::sokoban

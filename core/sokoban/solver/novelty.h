#pragma once

#include "core/sokoban/analysis/arena.h"
#include "core/sokoban/analysis/bits.h"
#include "core/sokoban/analysis/boardgraph.h"

#include <span>

namespace tercet::sokoban {

/// Tells how new a position is in its cell of feature space. A position is described by a few sets of
/// squares, such as those to which a box can be moved, and is as new as the rarest member of any of them.
class Novelty {
public:
    Novelty(const BoardGraph& graph, int sets) : m_graph(&graph), m_counts(sets * graph.size()) {}

    /// Counts the position. Returns how many of the cell's positions have had its rarest square, with this
    /// one.
    int count(int cell, std::span<const BitWord* const> sets)
    {
        while (m_counts.size() <= cell)
            m_counts.add();
        std::uint16_t* counts = m_counts.row(cell);
        int rarest = maxCount;
        for (const BitWord* const set : sets) {
            forEachBit(set, m_graph->words(), [&](SquareId square) {
                counts[square] = static_cast<std::uint16_t>(std::min(counts[square] + 1, maxCount));
                rarest = std::min<int>(rarest, counts[square]);
            });
            counts += m_graph->size();
        }
        return rarest;
    }

    [[nodiscard]] std::int64_t bytes() const { return m_counts.bytes(); }

    /// Counting stops here.
    static constexpr int maxCount = 0xffff;

private:
    const BoardGraph* m_graph;
    /// A row for each cell.
    Arena<std::uint16_t> m_counts;
};

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/solver/planes/planeanalysis.h"

namespace tercet::sokoban {

/// A position that a search changes in place. It has its boxes three times: as a list, as a set of squares
/// and as a plane. Its hash is the one that a SearchState has.
class PlaneState {
public:
    PlaneState(const BoardGraph& graph, const BitGrid& grid)
        : m_graph(&graph),
          m_grid(&grid),
          m_boxSet(graph.words()),
          m_boxPlane(grid.words()),
          m_reach(grid.words())
    {
    }

    [[nodiscard]] const Squares& boxes() const { return m_boxes; }
    [[nodiscard]] const BitWord* boxSet() const { return m_boxSet.data(); }
    [[nodiscard]] Planes planes() const { return {m_boxPlane.data(), m_reach.data()}; }
    [[nodiscard]] bool hasBox(SquareId square) const { return hasBit(m_boxSet.data(), square); }

    void load(std::span<const SquareId> boxes)
    {
        clear();
        for (const SquareId box : boxes)
            add(box);
    }

    void load(const BitWord* boxes)
    {
        clear();
        forEachBit(boxes, m_graph->words(), [&](SquareId box) { add(box); });
    }

    void move(SquareId from, SquareId to)
    {
        clearBit(m_boxSet.data(), from);
        setBit(m_boxSet.data(), to);
        clearBit(m_boxPlane.data(), m_grid->bitOf(from));
        setBit(m_boxPlane.data(), m_grid->bitOf(to));
        *std::ranges::find(m_boxes, from) = to;
        m_boxHash += m_graph->boxKey(to) - m_graph->boxKey(from);
    }

    /// Finds the keeper's reach, which the next three need. Call it again after any other change.
    void placeKeeper(const PlaneAnalysis& analysis, SquareId keeper)
    {
        m_keeper =
            m_grid->squareOf(analysis.findReach(m_boxPlane.data(), m_grid->bitOf(keeper), m_reach.data()));
    }

    [[nodiscard]] bool reaches(SquareId square) const
    {
        return hasBit(m_reach.data(), m_grid->bitOf(square));
    }
    /// The first square of the keeper's reach, which stands for all of it.
    [[nodiscard]] SquareId keeper() const { return m_keeper; }
    [[nodiscard]] std::uint64_t hash() const { return m_boxHash + m_graph->keeperKey(m_keeper); }

private:
    void clear()
    {
        m_boxes.clear();
        std::ranges::fill(m_boxSet, 0);
        std::ranges::fill(m_boxPlane, 0);
        m_boxHash = 0;
    }

    void add(SquareId box)
    {
        m_boxes.push_back(box);
        setBit(m_boxSet.data(), box);
        setBit(m_boxPlane.data(), m_grid->bitOf(box));
        m_boxHash += m_graph->boxKey(box);
    }

    const BoardGraph* m_graph;
    const BitGrid* m_grid;
    Squares m_boxes;
    std::vector<BitWord> m_boxSet;
    std::vector<BitWord> m_boxPlane;
    std::vector<BitWord> m_reach;
    std::uint64_t m_boxHash = 0;
    SquareId m_keeper = 0;
};

} // namespace tercet::sokoban

#pragma once

#include "core/base/allowance.h"
#include "core/game/tileboard.h"

namespace tercet::match3 {

class Board;
struct Terrain;

/// Cells through which pieces fall one behind the other. On a plain board it is a column.
struct Lane {
    /// From its end to its head, against the fall. Holes are left out.
    std::vector<Cell> cells;
    /// Whether new pieces come in at its head, and whether items leave at its end.
    bool hasSource = false;
    bool hasExit = false;
};

/// Where pieces fall, as a graph of cells: each cell leads to at most one other, and each lies in one lane.
/// No way along lanes and slides leads in a circle, so a board always settles.
class FallGraph {
public:
    /// Of the terrain it reads the fixtures, the portals and `refills`, and of the board its holes. It fails
    /// if pieces would fall in a circle.
    [[nodiscard]] static Result<FallGraph> build(const Board& board, const Terrain& terrain, Effort& effort);

    /// From left to right by their ends, which is the order in which they draw their refills.
    [[nodiscard]] const std::vector<Lane>& lanes() const { return m_lanes; }
    /// The steps into a cell that its own lane leaves empty: from the end of a lane that joins it, or
    /// diagonally from behind. They are in the order in which they are tried.
    [[nodiscard]] const std::vector<Shift>& slides() const { return m_slides; }

    /// The cell into which a piece falls from this one. It may lie beyond holes or a portal.
    [[nodiscard]] std::optional<Cell> next(Cell cell) const { return node(cell).next; }
    /// The cell before this one in its lane.
    [[nodiscard]] std::optional<Cell> previous(Cell cell) const { return node(cell).previous; }
    /// Its index in `lanes`, or -1 for a hole.
    [[nodiscard]] int laneOf(Cell cell) const { return node(cell).lane; }
    [[nodiscard]] bool isSource(Cell cell) const
    {
        return laneOf(cell) >= 0 && m_lanes[laneOf(cell)].hasSource && !previous(cell);
    }
    [[nodiscard]] bool isExit(Cell cell) const { return node(cell).isExit; }

private:
    struct Node {
        std::optional<Cell> next;
        std::optional<Cell> previous;
        int lane = -1;
        bool isExit = false;
    };

    [[nodiscard]] const Node& node(Cell cell) const
    {
        static const Node outside;
        return m_nodes.contains(cell) ? m_nodes[cell] : outside;
    }
    void linkCells(const Board& board, const Terrain& terrain);
    void gatherLanes(const Board& board, const Terrain& terrain);
    void findSlides(const Board& board, const Terrain& terrain, Effort& effort);

    Grid<Node> m_nodes;
    std::vector<Lane> m_lanes;
    std::vector<Shift> m_slides;
};

} // namespace tercet::match3

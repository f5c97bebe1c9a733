#include "core/sokoban/solver/blockedpassages.h"

#include <numeric>

namespace tercet::sokoban {

BlockedPassages::BlockedPassages(const BoardGraph& graph) : m_graph(&graph), m_piecesAround(graph.size())
{
    // Number the pieces, on a grid with a border of wall all round.
    constexpr Cell border{1, 1};
    Grid<int> pieces({graph.extent().width + 2, graph.extent().height + 2}, -1);
    for (SquareId square = 0; square < graph.size(); ++square)
        pieces[graph.cellOf(square) + border] = square;
    int pieceCount = graph.size();
    for (const Cell start : pieces.size()) {
        if (pieces[start] >= 0)
            continue;
        pieces[start] = pieceCount++;
        for (std::vector<Cell> pending{start}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Cell offset : ringOffsets) {
                if (pieces.valueAt(cell + offset) < 0) {
                    pieces[cell + offset] = pieces[start];
                    pending.push_back(cell + offset);
                }
            }
        }
    }
    for (SquareId square = 0; square < graph.size(); ++square) {
        for (std::size_t i = 0; i < ringOffsets.size(); ++i)
            m_piecesAround[square][i] = pieces[graph.cellOf(square) + border + ringOffsets[i]];
    }
    m_parents.resize(pieceCount);
}

int BlockedPassages::rootOf(int piece) const
{
    while (m_parents[piece] != piece)
        piece = m_parents[piece];
    return piece;
}

int BlockedPassages::count(const SearchState& state)
{
    const int firstWall = m_graph->size();
    std::iota(m_parents.begin() + firstWall, m_parents.end(), firstWall);
    for (const SquareId box : state.boxes())
        m_parents[box] = box;
    int blocked = 0;
    for (const SquareId box : state.boxes()) {
        for (const int piece : m_piecesAround[box]) {
            if (!state.hasBox(box) || (piece < firstWall && (piece > box || !state.hasBox(piece))))
                continue;
            // The higher piece is the root, so a group with a wall has a wall as its root.
            const int one = rootOf(box);
            const int other = rootOf(piece);
            blocked += one != other && std::min(one, other) >= firstWall ? 1 : 0;
            m_parents[box] = m_parents[piece] = m_parents[std::min(one, other)] = std::max(one, other);
        }
    }
    return blocked;
}

int BlockedPassages::blockedBy(const SearchState& state, SquareId square) const
{
    std::array<int, 8> walls{};
    int wallCount = 0;
    for (const int piece : m_piecesAround[square]) {
        if (piece < m_graph->size() && !state.hasBox(piece))
            continue;
        const int root = rootOf(piece);
        if (root >= m_graph->size() &&
            std::find(walls.begin(), walls.begin() + wallCount, root) == walls.begin() + wallCount)
            walls[wallCount++] = root;
    }
    return std::max(0, wallCount - 1);
}

} // namespace tercet::sokoban

#include "core/sokoban/solver/obstacles.h"

#include <algorithm>
#include <bit>

namespace tercet::sokoban {

Obstacles::Obstacles(const BoardGraph& graph)
    : m_firstWall(graph.size()),
      m_pieces(graph.size()),
      m_walls(graph.size()),
      m_distinctWalls(graph.size())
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
        std::array<int, 8>& around = m_pieces[square];
        for (int cell = 0; cell < 8; ++cell) {
            around[cell] = pieces[graph.cellOf(square) + border + ringOffsets[cell]];
            const auto bit = static_cast<Ring>(around[cell] >= m_firstWall ? 1U << cell : 0);
            m_walls[square] |= bit;
            if (std::ranges::find(around, around[cell]) == around.begin() + cell)
                m_distinctWalls[square] |= bit;
        }
    }
    // Walls have rings too, which are written and never read.
    m_rings.resize(pieceCount);
    m_nodes.resize(pieceCount);
    m_boxesAtWall.resize(pieceCount - m_firstWall);
}

void Obstacles::toggle(SquareId box)
{
    const std::array<int, 8> around = m_pieces[box];
    Ring* const rings = m_rings.data();
    for (unsigned cell = 0; cell < 8; ++cell)
        rings[around[cell]] ^= static_cast<Ring>(1U << (cell ^ 4U));
}

void Obstacles::load(std::span<const SquareId> boxes)
{
    std::ranges::copy(m_walls, m_rings.begin());
    m_lifted = -1;
    m_visits = 0;
    for (Squares& touching : m_boxesAtWall)
        touching.clear();
    for (const SquareId box : boxes) {
        toggle(box);
        m_nodes[box].order = 0;
        for (unsigned cells = m_distinctWalls[box]; cells != 0; cells &= cells - 1)
            m_boxesAtWall[m_pieces[box][std::countr_zero(cells)] - m_firstWall].push_back(box);
    }
    // The walls go first, so an obstacle with any wall has a wall as its root.
    for (Piece& wall : std::span(m_nodes).subspan(m_firstWall))
        wall.order = 0;
    for (int wall = m_firstWall; wall < std::ssize(m_nodes); ++wall) {
        if (m_nodes[wall].order == 0)
            visit(wall, wall);
    }
    for (const SquareId box : boxes) {
        if (m_nodes[box].order == 0)
            visit(box, box);
    }
}

int Obstacles::visit(int piece, int root)
{
    Piece& node = m_nodes[piece];
    node.order = ++m_visits;
    node.root = root;
    node.hasWallBelow = piece >= m_firstWall;
    node.cutOffCount = 0;
    int low = node.order;
    const auto follow = [&](int next) {
        if (m_nodes[next].order != 0) {
            low = std::min(low, m_nodes[next].order);
            return;
        }
        const int below = visit(next, root);
        low = std::min(low, below);
        node.hasWallBelow = node.hasWallBelow || m_nodes[next].hasWallBelow;
        if (below >= node.order && piece < m_firstWall)
            node.cutOff[node.cutOffCount++] = next;
    };
    if (piece >= m_firstWall) {
        for (const SquareId box : m_boxesAtWall[piece - m_firstWall])
            follow(box);
    } else {
        for (unsigned cells = linksOf(piece); cells != 0; cells &= cells - 1)
            follow(m_pieces[piece][std::countr_zero(cells)]);
    }
    node.end = m_visits;
    return low;
}

void Obstacles::lift(SquareId box)
{
    if (m_lifted >= 0)
        toggle(m_lifted);
    toggle(box);
    m_lifted = box;
}

int Obstacles::obstacleOf(int piece) const
{
    const Piece& node = m_nodes[piece];
    const Piece& lifted = m_nodes[m_lifted];
    for (int i = 0; i < lifted.cutOffCount; ++i) {
        if (const Piece& top = m_nodes[lifted.cutOff[i]]; node.order >= top.order && node.order <= top.end)
            return lifted.cutOff[i];
    }
    return node.root;
}

Obstacles::Cut Obstacles::cutBetweenGroups(SquareId square, Side side) const
{
    const RingShape& shape = ringShapes[m_rings[square]];
    const int count = shape.groupCount;
    const auto hasWall = [&](int obstacle) { return m_nodes[obstacle].hasWallBelow; };
    std::array<int, 4> gaps{};
    for (int i = 0; i < count; ++i)
        gaps[i] = obstacleOf(m_pieces[square][shape.gaps[i]]);
    if (count == 2) {
        if (gaps[0] == gaps[1])
            return {2, 0, shape.groups[(shape.groups[1] >> side) & 1U]};
        return {1, hasWall(gaps[0]) && hasWall(gaps[1]) ? 1 : 0, unsigned{shape.groups[0]} | shape.groups[1]};
    }

    // Two gaps of one obstacle part the groups between them from the others.
    Cut cut{1, -1, unsigned{shape.groups[0]} | shape.groups[1] | shape.groups[2] | shape.groups[3]};
    for (int last = 0; last < count; ++last) {
        unsigned between = 0;
        bool isNew = true;
        for (int first = last - 1; first >= 0 && isNew; --first) {
            between |= shape.groups[first + 1];
            isNew = gaps[first] != gaps[last];
        }
        if (isNew) {
            cut.passages += hasWall(gaps[last]) ? 1 : 0;
        } else {
            ++cut.parts;
            cut.sides &= ((between >> side) & 1U) != 0 ? between : ~between;
        }
    }
    cut.passages = std::max(cut.passages, 0);
    return cut;
}

} // namespace tercet::sokoban

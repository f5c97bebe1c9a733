#include "core/sokoban/solver/planes/bitgrid.h"

#include <algorithm>

namespace tercet::sokoban {

BitGrid::BitGrid(const BoardGraph& graph)
{
    Cell first = graph.cellOf(0);
    Cell last = graph.cellOf(graph.size() - 1);
    for (SquareId square = 0; square < graph.size(); ++square) {
        first.x = std::min(first.x, graph.cellOf(square).x);
        last.x = std::max(last.x, graph.cellOf(square).x);
    }
    m_stride = last.x - first.x + 2;
    const int bits = m_stride * (last.y - first.y + 1);
    const auto size = std::ranges::find_if(planeSizes, [&](int words) {
        return bits <= 64 * words && (m_stride < 64 || words > maxNarrowWords);
    });
    m_words = size == planeSizes.end() ? 0 : *size;
    m_squares.resize(bits, graph.wall());
    for (SquareId square = 0; square < graph.size(); ++square) {
        m_bits.push_back(((graph.cellOf(square).y - first.y) * m_stride) + graph.cellOf(square).x - first.x);
        m_squares[m_bits.back()] = square;
    }
    m_bits.push_back(m_stride - 1);
}

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/analysis/bits.h"
#include "core/sokoban/analysis/boardgraph.h"

namespace tercet::sokoban {

/// Lays the floor out as rows of bits, so that a set of squares moves one step by a shift. Such a set is a
/// plane. Each row ends with a bit that is no floor, which keeps it apart from the next.
class BitGrid {
public:
    /// The sizes for which there is code, in words. Up to `maxNarrowWords`, a row is shorter than a word.
    static constexpr std::array planeSizes{2, 3, 5, 8, 16, 64, 256};
    static constexpr int maxNarrowWords = 16;

    explicit BitGrid(const BoardGraph& graph);

    /// The words of a plane, or 0 if the board is too large.
    [[nodiscard]] int words() const { return m_words; }
    [[nodiscard]] int stride() const { return m_stride; }
    [[nodiscard]] int bitOf(SquareId square) const { return m_bits[square]; }
    [[nodiscard]] SquareId squareOf(int bit) const { return m_squares[bit]; }

private:
    int m_words = 0;
    int m_stride = 0;
    /// The wall has a bit that is no floor.
    std::vector<int> m_bits;
    Squares m_squares;
};

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/screenshot/pixels.h"

namespace tercet::sokoban::screenshot {

/// For each shift in whole pixels: how many edges fall on an edge of the same sign, beyond chance.
using Echoes = std::vector<double>;

/// Where the brightness jumps along some rows of a picture, or along some columns.
class Edges {
public:
    /// Fine edges include faint grid lines, but also textures and the blocks of JPEG. Bold ones are outlines.
    enum class Kind : std::uint8_t { Fine, Bold };

    Edges(const Pixels& pixels, const Area& within, bool isVertical, Kind kind);

    [[nodiscard]] Echoes echoes() const;
    /// Takes out the edges that repeat at about this shift.
    void eraseRepeats(int shift);
    /// From where to where, in pixels from its start, most of the edges lie that repeat at this pitch.
    [[nodiscard]] std::pair<int, int> spanOfRepeats(double pitch) const;

private:
    /// Zero beyond the ends.
    [[nodiscard]] std::uint64_t wordAt(int place, int word) const { return m_bits.valueAt({word, place}); }

    /// A row for each place along the lines, with a bit for each line and sign.
    Grid<std::uint64_t> m_bits;
};

} // namespace tercet::sokoban::screenshot

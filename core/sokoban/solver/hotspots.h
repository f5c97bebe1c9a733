#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/targets.h"

namespace tercet::sokoban {

/// Knows for each pair of squares whether boxes on them would conflict. A box that is not on a target is a
/// hotspot for another if, as a wall, it would keep that one from every target.
class Hotspots {
public:
    Hotspots(const Targets& targets, Meter& meter);

    /// The number of `boxes` that a box on the square would hinder, or be hindered by.
    [[nodiscard]] int conflictsAt(SquareId square, const BitWord* boxes) const
    {
        int count = 0;
        for (int i = 0; i < m_words; ++i)
            count += countBits(m_conflicts[(square * m_words) + i] & boxes[i]);
        return count;
    }

    [[nodiscard]] bool conflict(SquareId one, SquareId other) const
    {
        return m_words > 0 && hasBit(&m_conflicts[static_cast<std::size_t>(one) * m_words], other);
    }

private:
    /// 0 on a level that is too large for the table.
    int m_words = 0;
    /// For each square, the set of squares that it conflicts with.
    std::vector<BitWord> m_conflicts;
};

} // namespace tercet::sokoban

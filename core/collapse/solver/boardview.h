#pragma once

#include "core/collapse/kernel/bitboard.h"
#include "core/collapse/solver/tilepatterns.h"

#include <bit>
#include <cstring>
#include <type_traits>

namespace tercet::collapse {

/// A board as a TileNetwork sees it: its colours by their numbers of tiles, its columns, and its counts.
template <typename Cpu, typename Plane>
class BoardView {
public:
    static constexpr int maxWidth = Plane::wordCount * 64 / Plane::columnBits;
    using Patterns = ColumnPatterns<Cpu, Plane::columnBits>;
    /// With an empty column at each end.
    using ColumnHashes = std::array<std::uint32_t, maxWidth + 2>;

    BoardView(KernelRules rules, const Word* words, const ColorCounts& counts)
        : m_board(BitBoard<Plane>::load(words)),
          m_words(words),
          m_colors(rules.colors),
          m_counts(counts)
    {
        rankColors();
    }

    BoardView(KernelRules rules, const Word* words)
        : m_board(BitBoard<Plane>::load(words)),
          m_words(words),
          m_colors(rules.colors)
    {
        for (int color = 0; color < m_colors; ++color)
            m_counts[color] = static_cast<std::int16_t>(m_board.tilesOf(color).count());
        rankColors();
    }

    static std::uint32_t mixed(std::uint32_t value)
    {
        value = (value ^ (value >> 16U)) * 0x7feb352dU;
        return (value ^ (value >> 15U)) * 0x846ca68bU;
    }

    [[nodiscard]] const BitBoard<Plane>& board() const { return m_board; }
    [[nodiscard]] int tiles() const { return m_tiles; }
    /// Of which two colours are saved.
    [[nodiscard]] std::uint32_t savedHash() const
    {
        return static_cast<std::uint32_t>((m_order[0] * 16) + m_order[1]) * 0x85ebca6bU;
    }

    [[nodiscard]] static ColumnHashes columnHashes(const Word* words)
    {
        Columns columns; // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled next.
        std::memcpy(&columns, words, sizeof columns);
        ColumnHashes hashes{};
        for (int x = 0; x < maxWidth; ++x) {
            // The high bits of a tall column would be lost in the products below.
            const auto folded = [&](int plane) {
                return static_cast<std::uint32_t>(
                    Plane::columnBits == 16
                        ? columns[plane][x]
                        : ((columns[plane][x] ^ (Word{columns[plane][x]} >> 32U)) * hashMultiplier) >> 32U);
            };
            hashes[x + 1] = mixed((folded(0) * 0x9e3779b1U) + (folded(1) * 0x85ebca77U) +
                                  (folded(2) * 0xc2b2ae3dU) + (folded(3) * 0x27d4eb2fU));
        }
        return hashes;
    }

    [[nodiscard]] Patterns patternsOfColumn(int x) const
    {
        return {{columnAt(x - 1), columnAt(x), columnAt(x + 1)}, {m_order[0], m_order[1]}};
    }

    /// It depends only on the order of the column's saved tiles, and is 0 if there are none.
    [[nodiscard]] std::uint32_t hashOfSavedTiles(int x) const
    {
        const ColumnPlanes column = columnAt(x);
        const Word first = Patterns::rowsOf(column, m_order[0]);
        std::uint32_t hash = 0;
        for (Word rows = first | Patterns::rowsOf(column, m_order[1]); rows != 0; rows &= rows - 1)
            hash = (hash * 3) + ((first & rows & (0 - rows)) != 0 ? 1 : 2);
        return mixed(hash);
    }

    /// All but those of the saved colours alone.
    [[nodiscard]] BoardCounts counts() const
    {
        const auto links = m_board.links();
        const Plane floor = m_board.tiles() & Plane::lowRows(1);
        const Plane singles = ~links.linked();
        std::array<Plane, 16> planes; // NOLINT(cppcoreguidelines-pro-type-member-init): all are set below.
        Plane others = m_board.tiles();
        for (int slot = 0; slot < BoardCounts::colorSlots; ++slot) {
            const Plane own = slot == BoardCounts::colorSlots - 1 ? others : m_board.tilesOf(m_order[slot]);
            const Plane columns = own.wholeColumns() & floor;
            others = others - own;
            planes[BoardCounts::singles + slot] = own & singles;
            planes[BoardCounts::columns + slot] = columns;
            planes[BoardCounts::runsOfColumns + slot] = columns - columns.right();
        }
        planes[BoardCounts::width] = floor;

        BoardCounts all;
        std::int16_t* const out = all.counts.data();
        Plane::addCounts(planes, out);
        for (int rank = 0; rank < m_colors; ++rank) {
            const std::int16_t count = m_counts[m_order[rank]];
            std::int16_t& tiles = out[BoardCounts::tiles +
                                      (rank < BoardCounts::colorSlots ? rank : BoardCounts::colorSlots - 1)];
            std::int16_t& colors = out[BoardCounts::colorsBySize + (count > 1 ? 1 : 0) + (count > 3 ? 1 : 0)];
            tiles = static_cast<std::int16_t>(tiles + count);
            // A whole input, where other counts have a part of one.
            colors = static_cast<std::int16_t>(colors + (count > 0 ? 1 << TileNetwork::countBits : 0));
        }
        for (int rank = 0; rank < 2; ++rank)
            out[BoardCounts::largest + rank] =
                static_cast<std::int16_t>(links.largestGroupIn(m_board.tilesOf(m_order[rank])).count());
        return all;
    }

    [[nodiscard]] std::array<std::int16_t, BoardCounts::aloneCounts> groupsOfSavedAlone() const
    {
        BitBoard<Plane> alone = m_board;
        alone.remove(m_board.tiles() - m_board.tilesOf(m_order[0]) - m_board.tilesOf(m_order[1]), false);
        const auto links = alone.links();
        std::array<std::int16_t, BoardCounts::aloneCounts> counts{};
        for (std::size_t rank = 0; rank < 2; ++rank) {
            const Plane own = alone.tilesOf(m_order[rank]);
            int largest = 0;
            int next = 0;
            int groups = (own - links.linked()).count();
            for (Plane untried = own & links.linked(); untried.any(); ++groups) {
                const Plane group = links.groupAt(untried.firstBit());
                untried = untried - group;
                const int tiles = group.count();
                next = tiles > largest ? largest : (tiles > next ? tiles : next);
                largest = tiles > largest ? tiles : largest;
            }
            counts[3 * rank] = static_cast<std::int16_t>(largest);
            counts[(3 * rank) + 1] = static_cast<std::int16_t>(next);
            counts[(3 * rank) + 2] = static_cast<std::int16_t>(groups);
        }
        return counts;
    }

private:
    using ColumnBits = std::conditional_t<Plane::columnBits == 16, std::uint16_t,
                                          std::conditional_t<Plane::columnBits == 32, std::uint32_t, Word>>;
    using Columns = std::array<std::array<ColumnBits, maxWidth>, planeCount>;
    static_assert(std::endian::native == std::endian::little, "Columns lie in a word from its low end.");
    static constexpr int unusedColor = 14;

    void rankColors()
    {
        for (int& color : m_order)
            color = unusedColor;
        for (int color = 0; color < m_colors; ++color) {
            m_order[BitBoard<Plane>::rankOf(color, m_counts, m_colors)] = color;
            m_tiles += m_counts[color];
        }
    }

    [[nodiscard]] ColumnPlanes columnAt(int x) const
    {
        ColumnPlanes column{};
        const int bit = x * Plane::columnBits;
        for (int plane = 0; plane < planeCount && x >= 0 && x < maxWidth; ++plane)
            column[plane] =
                static_cast<ColumnBits>(m_words[(plane * Plane::wordCount) + (bit / 64)] >> (bit % 64));
        return column;
    }

    BitBoard<Plane> m_board;
    const Word* m_words;
    int m_colors;
    ColorCounts m_counts{};
    /// The colours from the most plentiful to the rarest.
    std::array<int, ColorCounts{}.size()> m_order{};
    int m_tiles = 0;
};

} // namespace tercet::collapse

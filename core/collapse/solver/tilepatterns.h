#pragma once

#include "core/collapse/kernel/kernel.h"
#include "core/collapse/solver/tilenetwork.h"

namespace tercet::collapse {

/// The bits of one column in each plane of a board.
using ColumnPlanes = std::array<Word, planeCount>;

/// Describes each tile of a column by what it sees in that column and the two beside it. The network is
/// fitted to exactly these patterns. Left and right share theirs, because the rules are alike in a mirror.
/// `Cpu` counts bits.
template <typename Cpu, int MaxHeight>
class ColumnPatterns {
public:
    ColumnPatterns(const std::array<ColumnPlanes, 3>& planes, SavedColors saved)
    {
        const Word withLeft = alike(planes[0], planes[1]);
        const Word withRight = alike(planes[1], planes[2]);
        m_sides[0].read(planes[0], withLeft, saved);
        m_own.read(planes[1], withLeft | withRight, saved);
        m_sides[1].read(planes[2], withRight, saved);
    }

    [[nodiscard]] static Word rowsOf(const ColumnPlanes& planes, int color)
    {
        const auto spread = [&](unsigned plane) { return 0 - Word{((color + 1U) >> plane) & 1U}; };
        return alike(planes, {spread(0), spread(1), spread(2), spread(3)});
    }

    [[nodiscard]] int height() const { return m_own.height; }

    [[nodiscard]] TilePatterns of(int row) const
    {
        const int kind = m_own.kinds[row + margin];
        const int first = (kind < single ? kind - 1 : 2) * TileNetwork::patternsPerRole;
        const Word below = (Word{1} << row) - 1;
        const Word above = ~below << 1U;
        const int savedBelow = Cpu::countBits(m_own.saved() & below);
        const Word own = m_own.likeTileOf(m_own, row);

        TilePatterns patterns; // NOLINT(cppcoreguidelines-pro-type-member-init): all are set below.
        int count = 0;
        const auto add = [&](int table, int index) {
            patterns[count++] = static_cast<std::uint16_t>(first + table + index);
        };
        add(cellsAbove, m_own.threeCells(row + 1, own));
        add(cellsBelow, m_own.threeCells(row - 3, own));
        add(gaps, ifAny(own & above, gapOf(above & underLowest(own & above))));
        add(gaps, ifAny(own & below, gapOf(below & ~upToHighest(own & below))));
        add(beneath, (((((upTo(3, m_own.first & below) * 4) + upTo(3, m_own.second & below)) * 4) +
                       upTo(3, m_own.singles & below)) *
                      3) +
                         upTo(2, m_own.paired & below));
        for (const Column& side : m_sides) {
            const Word same = side.likeTileOf(m_own, row);
            add(cellsBeside, side.threeCells(row - 1, same));
            add(itsFall, ifAny(same & above, fallOf(side, underLowest(same & above), row)));
            add(ownFall,
                ifAny(same & below, fallOf(m_own, below, Cpu::countBits(upToHighest(same & below)) - 1)));
            const std::uint8_t* const alone = &side.savedKinds[savedBelow];
            add(savedBeside, (alone[0] * 9) + (alone[1] * 3) + alone[2]);
        }
        return patterns;
    }

private:
    // The kinds of cell. 0 is empty, and 1 and 2 are the saved colours.
    static constexpr int single = 3;
    static constexpr int paired = 4;
    static constexpr int sameColor = 5;
    /// Empty cells under and over a column, so that no pattern needs to check its ends.
    static constexpr int margin = 3;

    // Where each table begins among the patterns of a role.
    /// The kinds of three cells.
    static constexpr int cellsAbove = 0;
    static constexpr int cellsBelow = cellsAbove + 216;
    static constexpr int cellsBeside = cellsBelow + 216;
    /// What lies between the tile and the next of its colour in the column.
    static constexpr int gaps = cellsBeside + 216;
    /// What lies beneath the tile.
    static constexpr int beneath = gaps + 82;
    /// The fall that would join it to the nearest of its colour in the next column, upwards and downwards.
    static constexpr int itsFall = beneath + 192;
    static constexpr int ownFall = itsFall + 65;
    /// The three cells beside it once only the saved colours are left.
    static constexpr int savedBeside = ownFall + 65;
    static_assert(savedBeside + 27 == TileNetwork::patternsPerRole);

    /// For the kinds of three cells, and each choice of those that have the tile's colour, the kinds with
    /// that marked.
    static constexpr auto withSameColor = [] {
        std::array<std::array<std::uint8_t, 8>, 216> table{};
        for (int kinds = 0; kinds < 216; ++kinds) {
            for (int same = 0; same < 8; ++same) {
                const auto kind = [&](int bit, int place) {
                    return ((same & bit) != 0 ? sameColor : kinds / place % 6) * place;
                };
                table[kinds][same] = static_cast<std::uint8_t>(kind(1, 36) + kind(2, 6) + kind(4, 1));
            }
        }
        return table;
    }();

    static Word alike(const ColumnPlanes& a, const ColumnPlanes& b)
    {
        return ~((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]));
    }
    static Word underLowest(Word rows) { return ~rows & (rows - 1); }
    static Word upToHighest(Word rows) { return ~Word{0} >> Cpu::leadingZeros(rows | 1U); }
    /// The index, or 0 if there are no such rows. It has no branch, which could not be predicted.
    static int ifAny(Word rows, int index) { return index & -static_cast<int>(rows != 0); }
    static int upTo(int most, Word rows)
    {
        const int count = Cpu::countBits(rows);
        return count < most ? count : most;
    }

    struct Column {
        ColumnPlanes planes{};
        int height = 0;
        /// The rows of the saved colours, and of other tiles without and with a neighbour of their colour.
        Word first = 0;
        Word second = 0;
        Word singles = 0;
        Word paired = 0;
        std::array<std::uint8_t, MaxHeight + (2 * margin)> kinds{};
        /// The same with the saved colours alone, and a margin of 1.
        std::array<std::uint8_t, MaxHeight + margin> savedKinds{};

        [[nodiscard]] Word saved() const { return first | second; }

        /// `linked` are the rows that have their colour in a next column.
        void read(const ColumnPlanes& from, Word linked, SavedColors colors)
        {
            planes = from;
            const Word tiles = from[0] | from[1] | from[2] | from[3];
            const Word pairs = alike(from, {from[0] >> 1U, from[1] >> 1U, from[2] >> 1U, from[3] >> 1U});
            height = Cpu::countBits(tiles);
            first = rowsOf(from, colors.first);
            second = rowsOf(from, colors.second);
            paired = tiles & ~saved() & (linked | pairs | (pairs << 1U));
            singles = tiles & ~saved() & ~paired;
            for (int row = 0, savedRow = 1; row < height; ++row) {
                const auto at = [&](Word rows) { return static_cast<int>((rows >> row) & 1U); };
                const int savedKind = at(first) + (2 * at(second));
                kinds[row + margin] = static_cast<std::uint8_t>(savedKind + (single * at(singles)) +
                                                                (ColumnPatterns::paired * at(paired)));
                savedKinds[savedRow] = static_cast<std::uint8_t>(savedKind);
                savedRow += at(saved());
            }
        }

        /// The rows with the colour of a tile of any column.
        [[nodiscard]] Word likeTileOf(const Column& column, int row) const
        {
            const auto spread = [&](int plane) { return 0 - ((column.planes[plane] >> row) & 1U); };
            return alike(planes, {spread(0), spread(1), spread(2), spread(3)});
        }

        /// The kinds from the row `lowest` up, as a number. Those in `own` count as the same colour.
        [[nodiscard]] int threeCells(int lowest, Word own) const
        {
            const Word same =
                MaxHeight < 64
                    ? (own << margin) >> (lowest + margin)
                    : (lowest < 0 ? own << -lowest : (own >> (lowest / 2)) >> (lowest - (lowest / 2)));
            const std::uint8_t* const cells = &kinds[lowest + margin];
            return withSameColor[(cells[0] * 36) + (cells[1] * 6) + cells[2]][same & 7U];
        }
    };

    [[nodiscard]] int gapOf(Word rows) const
    {
        return 1 + (upTo(2, m_own.first & rows) * 27) + (upTo(2, m_own.second & rows) * 9) +
               (upTo(2, m_own.singles & rows) * 3) + upTo(2, m_own.paired & rows);
    }

    /// How far the tile over the rows `below` must fall to the row `to`, and how many rows it has to spare if
    /// the first saved colour stays, and if both do.
    static int fallOf(const Column& column, Word below, int to)
    {
        const auto toSpare = [&](Word staying) {
            const int rows = to + 1 - Cpu::countBits(staying & below);
            const int atMost = rows < 3 ? rows : 3;
            return atMost > 0 ? atMost : 0;
        };
        return 1 + ((upTo(4, below >> (to & 63)) - 1) * 16) + (toSpare(column.first) * 4) +
               toSpare(column.saved());
    }

    Column m_own;
    std::array<Column, 2> m_sides;
};

} // namespace tercet::collapse

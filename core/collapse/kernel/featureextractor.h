#pragma once

#include "core/collapse/kernel/bitboard.h"

namespace tercet::collapse {

/// Counts the features of a position: patterns that tell how well each colour can be joined and the board
/// cleared. The networks are fitted to exactly these counts, in this order. A "single" is a tile with no
/// neighbour of its colour.
template <typename Plane>
class FeatureExtractor {
public:
    explicit FeatureExtractor(const BitBoard<Plane>& board)
        : m_board(board),
          m_links(board.links()),
          m_tiles(board.tiles()),
          m_linked(m_links.linked()),
          m_singles(m_tiles - m_linked),
          m_mayFall(andAbove(m_linked).up())
    {
    }

    void extract(KernelRules rules, const ColorCounts& counts, Features& features) const
    {
        // The colours from the most plentiful to the rarest.
        std::array<int, 10> order{};
        for (int color = 0; color < rules.colors; ++color)
            order[BitBoard<Plane>::rankOf(color, counts, rules.colors)] = color;
        std::int16_t* const out = features.counts.data();
        constexpr int lastSlot = Features::colorSlots - 1;
        for (int rank = 0; rank < rules.colors && counts[order[rank]] > 0; ++rank)
            countColor(m_board.tilesOf(order[rank]),
                       out + ((rank < lastSlot ? rank : lastSlot) * Features::block));

        const Plane first = m_board.tilesOf(order[0]);
        const Plane second = m_board.tilesOf(rules.colors > 1 ? order[1] : unusedColor);
        countWithout(first, rules, order, out + (Features::colorSlots * Features::block));
        std::int16_t* const whole = out + Features::size - Features::block;
        countWhole(first, second, whole);
        for (int color = 0; color < rules.colors; ++color) {
            if (counts[color] > 0)
                whole[15 - (counts[color] < 3 ? counts[color] : 0)] += 1;
        }
    }

private:
    static constexpr int unusedColor = 14;

    static Plane minusOne(const Plane& cells) { return cells.plus(Plane::repeated(~Word{0})); }
    static Plane andAbove(const Plane& cells) { return ~(minusOne(cells) - cells); }
    static Plane besides(const Plane& cells) { return cells.left() | cells.right(); }

    static Plane andBelow(Plane cells)
    {
        for (int rows = 1; rows < Plane::columnBits; rows *= 2)
            cells = cells | cells.down(rows);
        return cells;
    }

    void countColor(const Plane& own, std::int16_t* out) const
    {
        const Plane floor = Plane::lowRows(1);
        const Plane side = besides(own);
        const Plane paired = own & m_links.beside;
        const Plane singles = own & m_singles;
        const Plane columns = own.wholeColumns();
        const Plane beneath = andBelow(own) - own;
        const Plane loose = m_linked - own;
        // The carry of the sum runs up through tiles that can be clicked away.
        const Plane acrossLoose = (own.up() & loose).plus(loose) & own;
        Plane::addCounts(
            {
                own,                                 // tiles
                own & m_links.above,                 // vertical pairs
                paired,                              // horizontal pairs
                paired & paired.down(),              // squares of four
                singles,                             // singles
                singles - (side.up() | side.down()), // singles without a diagonal neighbour
                singles - side.wholeColumns(),       // singles with none in the next columns
                acrossLoose,     // tiles with only groups between them and the next one down
                columns & floor, // columns that hold the colour
                (columns - columns.right()) & floor,            // separate runs of such columns
                beneath,                                        // other tiles under the colour
                beneath & m_singles,                            // singles among those
                singles & floor,                                // singles on the floor
                (own & side.up() & m_mayFall) - side,           // tiles that a fall of one row would join
                singles - andAbove(side),                       // singles below all in the next columns
                singles - (own & minusOne(own)).wholeColumns(), // singles alone in their column
            },
            out);
    }

    /// How the other colours would lie once the most plentiful one has gone: for each, its vertical
    /// and horizontal pairs, its singles, and its singles without a diagonal neighbour.
    void countWithout(const Plane& first, KernelRules rules, const std::array<int, 10>& order,
                      std::int16_t* out) const
    {
        BitBoard<Plane> rest = m_board;
        rest.remove(first, rules.slides);
        const auto links = rest.links();
        const Plane linked = links.linked();
        std::array<Plane, 16> planes; // NOLINT(cppcoreguidelines-pro-type-member-init): all are set below.
        Plane others = rest.tiles();
        for (int slot = 1; slot < Features::colorSlots; ++slot) {
            const bool shared = slot == Features::colorSlots - 1 || slot >= rules.colors;
            const Plane own = shared ? others : rest.tilesOf(order[slot]);
            const Plane side = besides(own);
            others = others - own;
            planes[(4 * slot) - 4] = own & links.above;
            planes[(4 * slot) - 3] = own & links.beside;
            planes[(4 * slot) - 2] = own - linked;
            planes[(4 * slot) - 1] = own - linked - (side.up() | side.down());
        }
        Plane::addCounts(planes, out);
    }

    /// `first` and `second` are the tiles of the two most plentiful colours; "other" means not the
    /// first. The last three places are left for the numbers of colours with two tiles, with one, and with
    /// more.
    void countWhole(const Plane& first, const Plane& second, std::int16_t* out) const
    {
        const Plane floor = m_tiles & Plane::lowRows(1);
        const Plane none = Plane::repeated(0);
        const Plane others = m_tiles - first;
        const Plane edges = ~(floor.left() & floor.right()).wholeColumns();
        const Plane stuck = m_singles - m_mayFall;
        Plane::addCounts(
            {
                m_tiles,                         // tiles
                floor,                           // columns
                m_tiles - Plane::lowRows(4),     // tiles above the fourth row
                m_tiles - Plane::lowRows(8),     // tiles above the eighth
                floor - m_linked.wholeColumns(), // columns without a group
                stuck,                           // singles with no group under them
                stuck - besides(m_mayFall | m_linked) -
                    first, // those of other colours where nothing beside can move
                floor - (others & m_linked).wholeColumns(), // columns without a group of another colour
                floor - (others - second).wholeColumns(),   // columns of only the two main colours
                m_tiles - m_tiles.left(),                   // tiles with an empty cell to the right
                (m_singles & edges) - first,                // singles of other colours in the outer columns
                m_links.largestGroupIn(first),              // the largest groups of the two main colours
                m_links.largestGroupIn(second),
                none,
                none,
                none,
            },
            out);
    }

    const BitBoard<Plane>& m_board;
    BitBoard<Plane>::Links m_links;
    Plane m_tiles;
    Plane m_linked;
    Plane m_singles;
    /// The cells above a tile that can be clicked.
    Plane m_mayFall;
};

} // namespace tercet::collapse

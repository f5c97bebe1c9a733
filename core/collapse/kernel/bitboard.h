#pragma once

#include "core/collapse/kernel/kernel.h"

namespace tercet::collapse {

/// The rules of collapse on planes of bits. `Plane` is WordPlane, or has its operations.
template <typename Plane>
struct BitBoard {
    std::array<Plane, planeCount> planes;

    /// The tiles whose neighbour above, or to the right, has their colour.
    struct Links {
        Plane above;
        Plane beside;

        /// The tiles that belong to a group of two or more.
        [[nodiscard]] Plane linked() const { return above | above.up() | beside | beside.right(); }

        /// A flood fill from one tile.
        [[nodiscard]] Plane groupAt(int bit) const
        {
            const auto grown = [&](const Plane& cells) {
                return cells | (cells & above).up() | (cells.down() & above) | (cells & beside).right() |
                       (cells.left() & beside);
            };
            // It grows twice between tests for the end, because a test costs more than growing.
            for (Plane group = grown(Plane::single(bit));;) {
                const Plane before = grown(group);
                group = grown(before);
                if (!(group - before).any())
                    return group;
            }
        }

        /// The largest group of those that hold a square of four, which are few and quick to find.
        [[nodiscard]] Plane largestGroupIn(const Plane& own) const
        {
            Plane largest = Plane::repeated(0);
            int largestSize = 0;
            const Plane paired = own & beside;
            for (Plane seeds = paired & paired.down(); seeds.any();) {
                const Plane group = groupAt(seeds.firstBit());
                seeds = seeds - group;
                if (const int tiles = group.count(); tiles > largestSize) {
                    largestSize = tiles;
                    largest = group;
                }
            }
            return largest;
        }
    };

    /// How many of the `colors` have more tiles than this one, or as many and a lower number.
    static int rankOf(int color, const ColorCounts& counts, int colors)
    {
        int rank = 0;
        for (int other = 0; other < colors; ++other)
            rank += counts[other] + (other < color ? 1 : 0) > counts[color] ? 1 : 0;
        return rank;
    }

    static std::uint8_t colorAtBit(const Word* words, int bit)
    {
        Word code = 0;
        for (int i = 0; i < planeCount; ++i)
            code |= ((words[(i * Plane::wordCount) + (bit / 64)] >> (bit % 64)) & 1U) << i;
        return static_cast<std::uint8_t>(code - 1);
    }

    static BitBoard load(const Word* from)
    {
        constexpr int words = Plane::wordCount;
        return {{Plane::load(from), Plane::load(from + words), Plane::load(from + (2 * words)),
                 Plane::load(from + (3 * words))}};
    }

    void store(Word* to) const
    {
        for (int i = 0; i < planeCount; ++i)
            planes[i].store(to + (i * Plane::wordCount));
    }

    [[nodiscard]] Plane tiles() const { return planes[0] | planes[1] | planes[2] | planes[3]; }

    [[nodiscard]] Plane tilesOf(int color) const
    {
        const auto differing = [&](int i) {
            return planes[i] ^ Plane::repeated(0 - Word{((color + 1U) >> i) & 1U});
        };
        return ~(differing(0) | differing(1) | differing(2) | differing(3));
    }

    [[nodiscard]] Links links() const
    {
        Links links{tiles(), tiles()};
        for (const Plane& plane : planes) {
            links.above = links.above - (plane ^ plane.down());
            links.beside = links.beside - (plane ^ plane.left());
        }
        return links;
    }

    /// Takes the cells out, lets the tiles fall and closes the gaps to the left.
    void remove(Plane cells, bool slides)
    {
        const Plane all = Plane::repeated(~Word{0});
        // Each round takes the lowest of the cells out of every column. Subtracting 1 from a column marks the
        // rows beneath that cell, which stay; all above them move down.
        do {
            const Plane beneath = cells.plus(all) - cells;
            for (Plane& plane : planes)
                plane = (plane & beneath) | (plane.down() - beneath);
            cells = cells.down() - beneath;
        } while (cells.any());

        // Each round moves what is right of the first gap one step left: in each row, or as whole columns.
        for (;;) {
            const Plane occupied = slides ? tiles() : tiles().wholeColumns();
            if (!(occupied.left() - occupied).any())
                return;
            const Plane moving = (~occupied).andRightOf();
            for (Plane& plane : planes)
                plane = (plane - moving) | (plane.left() & moving);
        }
    }
};

} // namespace tercet::collapse

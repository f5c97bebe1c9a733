#pragma once

#include "core/sokoban/solver/planes/bitgrid.h"
#include "core/sokoban/solver/ringshape.h"

#include <algorithm>
#include <utility>

// An operation on planes is a few instructions for each word, so a loop or a call would cost more than it
// does. A flat function has all that it calls inlined.
#if defined(__GNUC__)
#define TERCET_UNROLLED _Pragma("GCC unroll 8")
#define TERCET_FLAT [[gnu::flatten]]
#else
#define TERCET_UNROLLED
#define TERCET_FLAT
#endif

namespace tercet::sokoban {

/// A set of squares in the layout of a BitGrid.
template <int Words>
struct Plane {
    std::array<BitWord, Words> words;

    template <typename WordAt>
    static Plane fromWords(WordAt wordAt)
    {
        Plane plane; // NOLINT(cppcoreguidelines-pro-type-member-init): every word is set below.
        TERCET_UNROLLED
        for (int i = 0; i < Words; ++i)
            plane.words[i] = wordAt(i);
        return plane;
    }

    static Plane load(const BitWord* from)
    {
        return fromWords([&](int i) { return from[i]; });
    }
    static Plane single(int bit)
    {
        return fromWords([&](int i) { return BitWord{i == bit >> 6} << (bit & 63); });
    }
    void store(BitWord* to) const { std::ranges::copy(words, to); }

    /// Zero beyond both ends.
    [[nodiscard]] BitWord at(int i) const { return i >= 0 && i < Words ? words[i] : 0; }
    [[nodiscard]] bool has(int bit) const { return ((at(bit >> 6) >> (bit & 63)) & 1U) != 0; }

    Plane operator&(const Plane& b) const
    {
        return fromWords([&](int i) { return words[i] & b.words[i]; });
    }
    Plane operator|(const Plane& b) const
    {
        return fromWords([&](int i) { return words[i] | b.words[i]; });
    }
    /// The squares that are not in `b`.
    Plane operator-(const Plane& b) const
    {
        return fromWords([&](int i) { return words[i] & ~b.words[i]; });
    }

    [[nodiscard]] bool any() const
    {
        BitWord all = 0;
        TERCET_UNROLLED
        for (const BitWord word : words)
            all |= word;
        return all != 0;
    }

    [[nodiscard]] int count() const
    {
        int sum = 0;
        for (const BitWord word : words)
            sum += countBits(word);
        return sum;
    }

    /// The plane must not be empty.
    [[nodiscard]] int first() const { return firstCommonBit(words.data(), words.data(), Words); }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachBit(words.data(), Words, visit);
    }
};

/// Moves and floods the planes of one BitGrid.
template <int Words>
class PlaneGeometry {
public:
    using Set = Plane<Words>;

    explicit PlaneGeometry(int stride) : m_stride(stride) {}

    /// What a step to the side adds to a bit.
    [[nodiscard]] int offsetOf(Side side) const
    {
        return (side % 2 == 0 ? 1 : m_stride) * (side < 2 ? -1 : 1);
    }

    /// The squares whose neighbour on that side is in the set.
    [[nodiscard]] Set withNeighbor(Side side, const Set& set) const
    {
        return Set::fromWords([&](int i) { return neighborWord(side, set, i); });
    }

    /// The squares that have any neighbour in the set, and the same with those across corners.
    TERCET_FLAT [[nodiscard]] Set beside(const Set& set) const
    {
        return withNeighbor(0, set) | withNeighbor(1, set) | withNeighbor(2, set) | withNeighbor(3, set);
    }
    TERCET_FLAT [[nodiscard]] Set around(const Set& set) const
    {
        const Set row = set | withNeighbor(0, set) | withNeighbor(2, set);
        return row | withNeighbor(1, row) | withNeighbor(3, row);
    }

    /// The seeds, which must be open, and all open squares that are joined to them.
    TERCET_FLAT [[nodiscard]] Set flood(Set seeds, const Set& open) const
    {
        if constexpr (Words > BitGrid::maxNarrowWords) {
            floodWordByWord(seeds, open);
        } else {
            for (Set grown = (seeds | beside(seeds)) & open; (grown - seeds).any();
                 grown = (seeds | beside(seeds)) & open)
                seeds = Set::fromWords([&](int i) { return alongRows(grown.words[i], open.words[i]); });
        }
        return seeds;
    }

    /// Whether the free neighbours of the bit stay joined without it, as far as the cells round it show.
    TERCET_FLAT [[nodiscard]] bool cutsNothing(int bit, const Set& free) const
    {
        unsigned ring = 0;
        TERCET_UNROLLED
        for (int cell = 0; cell < 8; ++cell)
            ring |= (free.has(bit + ringOffsets[cell].x + (ringOffsets[cell].y * m_stride)) ? 0U : 1U)
                    << cell;
        return ringShapes[ring].groupCount <= 1;
    }

private:
    /// The carry of a sum runs along a row, as far as that is open.
    static BitWord alongRows(BitWord seeds, BitWord open) { return seeds | (open & ~(open + seeds)); }

    /// A winding passage takes thousands of steps, so a large plane looks only at the words near the last
    /// changes.
    void floodWordByWord(Set& seeds, const Set& open) const
    {
        std::array<std::int16_t, Words> waiting{};
        std::array<bool, Words> isWaiting{};
        int count = 0;
        const auto lookAround = [&](int i) {
            const int row = m_stride / 64;
            for (const int other : {i, i - 1, i + 1, i - row, i + row, i - row - 1, i + row + 1}) {
                if (other >= 0 && other < Words && !std::exchange(isWaiting[other], true))
                    waiting[count++] = static_cast<std::int16_t>(other);
            }
        };
        for (int i = 0; i < Words; ++i) {
            if (seeds.words[i] != 0)
                lookAround(i);
        }
        while (count > 0) {
            const int i = waiting[--count];
            isWaiting[i] = false;
            const BitWord before = seeds.words[i];
            for (BitWord last = ~before; std::exchange(last, seeds.words[i]) != seeds.words[i];) {
                const BitWord grown = last | neighborWord(0, seeds, i) | neighborWord(1, seeds, i) |
                                      neighborWord(2, seeds, i) | neighborWord(3, seeds, i);
                seeds.words[i] = alongRows(grown & open.words[i], open.words[i]);
            }
            if (seeds.words[i] != before)
                lookAround(i);
        }
    }

    [[nodiscard]] BitWord neighborWord(Side side, const Set& set, int i) const
    {
        const int bits = side % 2 == 0 ? 1 : m_stride;
        if constexpr (Words <= BitGrid::maxNarrowWords) {
            return side < 2 ? (set.at(i) << bits) | (set.at(i - 1) >> (64 - bits))
                            : (set.at(i) >> bits) | (set.at(i + 1) << (64 - bits));
        } else {
            const int whole = bits / 64;
            const int part = bits % 64;
            return side < 2 ? (set.at(i - whole) << part) | (set.at(i - whole - 1) >> 1U >> (63 - part))
                            : (set.at(i + whole) >> part) | (set.at(i + whole + 1) << 1U << (63 - part));
        }
    }

    int m_stride;
};

} // namespace tercet::sokoban

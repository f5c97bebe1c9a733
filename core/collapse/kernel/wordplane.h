#pragma once

#include <array>
#include <cstdint>

namespace tercet::collapse {

/// A set of cells, as one bit for each in plain 64-bit words. A column is `ColumnBits` bits, with its bottom
/// tile lowest. `Cpu` counts bits, and keeps the code that is compiled for one processor apart from
/// another's.
template <typename Cpu, int ColumnBits, int Words>
struct WordPlane {
    using Word = std::uint64_t;

    static constexpr int columnBits = ColumnBits;
    static constexpr int wordCount = Words;
    /// Masks within a word: its first column, and the bottom and the top cell of each of its columns.
    static constexpr Word column = ~Word{0} >> (64 - ColumnBits);
    static constexpr Word bottoms = ~Word{0} / column;
    static constexpr Word tops = bottoms << (ColumnBits - 1);

    std::array<Word, Words> words;

    template <typename WordAt>
    static WordPlane fromWords(WordAt wordAt)
    {
        WordPlane plane; // NOLINT(cppcoreguidelines-pro-type-member-init): every word is set below.
        for (int i = 0; i < Words; ++i)
            plane.words[i] = wordAt(i);
        return plane;
    }

    static WordPlane load(const Word* from)
    {
        return fromWords([&](int i) { return from[i]; });
    }
    static WordPlane repeated(Word word)
    {
        return fromWords([&](int) { return word; });
    }
    /// The lowest `count` rows.
    static WordPlane lowRows(int count)
    {
        return fromWords([&](int) { return (bottoms << count) - bottoms; });
    }
    static WordPlane single(int bit)
    {
        return fromWords([&](int i) { return Word{i == bit / 64} << (bit % 64); });
    }

    void store(Word* to) const
    {
        for (int i = 0; i < Words; ++i)
            to[i] = words[i];
    }

    WordPlane operator&(const WordPlane& b) const
    {
        return fromWords([&](int i) { return words[i] & b.words[i]; });
    }
    WordPlane operator|(const WordPlane& b) const
    {
        return fromWords([&](int i) { return words[i] | b.words[i]; });
    }
    WordPlane operator^(const WordPlane& b) const
    {
        return fromWords([&](int i) { return words[i] ^ b.words[i]; });
    }
    /// The cells that are not in `b`.
    WordPlane operator-(const WordPlane& b) const
    {
        return fromWords([&](int i) { return words[i] & ~b.words[i]; });
    }
    WordPlane operator~() const
    {
        return fromWords([&](int i) { return ~words[i]; });
    }

    /// Adds each column to that of `b`, as numbers. A carry runs up its column and ends at the top.
    [[nodiscard]] WordPlane plus(const WordPlane& b) const
    {
        return fromWords([&](int i) {
            return ((words[i] & ~tops) + (b.words[i] & ~tops)) ^ ((words[i] ^ b.words[i]) & tops);
        });
    }

    /// These move every cell one step. Cells that leave the plane are lost.
    [[nodiscard]] WordPlane up() const
    {
        return fromWords([&](int i) { return (words[i] & ~tops) << 1U; });
    }
    [[nodiscard]] WordPlane down(int rows = 1) const
    {
        return fromWords([&](int i) { return (words[i] & ~((bottoms << rows) - bottoms)) >> rows; });
    }
    [[nodiscard]] WordPlane right() const
    {
        return fromWords([&](int i) {
            return (words[i] << (ColumnBits - 1) << 1U) | (i > 0 ? words[i - 1] >> (64 - ColumnBits) : 0);
        });
    }
    [[nodiscard]] WordPlane left() const
    {
        return fromWords([&](int i) {
            return (words[i] >> (ColumnBits - 1) >> 1U) |
                   (i + 1 < Words ? words[i + 1] << (64 - ColumnBits) : 0);
        });
    }

    /// All cells of the columns that are not empty.
    [[nodiscard]] WordPlane wholeColumns() const
    {
        return fromWords([&](int i) {
            return (((((words[i] & ~tops) + ~tops) | words[i]) & tops) >> (ColumnBits - 1)) * column;
        });
    }

    /// The cells, and all to their right.
    [[nodiscard]] WordPlane andRightOf() const
    {
        Word before = 0;
        return fromWords([&](int i) {
            Word word = words[i] | before;
            for (int shift = ColumnBits; shift < 64; shift *= 2)
                word |= word << shift;
            before = word >> (64 - ColumnBits);
            return word;
        });
    }

    [[nodiscard]] bool any() const
    {
        Word all = 0;
        for (const Word word : words)
            all |= word;
        return all != 0;
    }

    [[nodiscard]] int count() const
    {
        int sum = 0;
        for (const Word word : words)
            sum += Cpu::countBits(word);
        return sum;
    }

    /// The first cell from the word `start` on, wrapping round at the end. The plane must not be empty.
    [[nodiscard]] int firstBit(int start = 0) const
    {
        int i = start;
        while (words[i] == 0)
            i = (i + 1) % Words;
        return (i * 64) + Cpu::countBits(~words[i] & (words[i] - 1));
    }

    /// Adds the number of cells in each plane to its place in `sums`.
    static void addCounts(const std::array<WordPlane, 16>& planes, std::int16_t* sums)
    {
        for (int i = 0; i < 16; ++i)
            sums[i] = static_cast<std::int16_t>(sums[i] + planes[i].count());
    }
};

} // namespace tercet::collapse

#pragma once

#include <bit>
#include <cstdint>

// Sets of small numbers, such as squares, as arrays of words with one bit for each member.
namespace tercet::sokoban {

using BitWord = std::uint64_t;

[[nodiscard]] inline bool hasBit(const BitWord* words, int bit)
{
    return ((words[bit >> 6] >> (bit & 63)) & 1U) != 0;
}

inline void setBit(BitWord* words, int bit)
{
    words[bit >> 6] |= BitWord{1} << (bit & 63);
}

inline void clearBit(BitWord* words, int bit)
{
    words[bit >> 6] &= ~(BitWord{1} << (bit & 63));
}

/// Where the compiler may not assume an instruction for it, this is quicker than the library's call.
[[nodiscard]] inline int countBits(BitWord word)
{
    word -= (word >> 1U) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// Visits the members in rising order.
template <typename Visit>
void forEachBit(const BitWord* words, int wordCount, Visit visit)
{
    for (int i = 0; i < wordCount; ++i) {
        for (BitWord word = words[i]; word != 0; word &= word - 1)
            visit((i * 64) + std::countr_zero(word));
    }
}

/// The lowest member of both sets, or -1.
[[nodiscard]] inline int firstCommonBit(const BitWord* a, const BitWord* b, int wordCount)
{
    for (int i = 0; i < wordCount; ++i) {
        if (const BitWord both = a[i] & b[i]; both != 0)
            return (i * 64) + std::countr_zero(both);
    }
    return -1;
}

} // namespace tercet::sokoban

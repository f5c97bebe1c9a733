#pragma once

#include "core/base/cell.h"

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace tercet::sokoban::design {

/// A set of the squares of a board, with `Stride` bits to a row. A square is the number of its bit. The last
/// column is never floor, so one step sideways from the floor cannot lead into the next row.
template <int Stride, int Words>
struct Bitboard {
    static constexpr Size maxSize{Stride - 1, Words * 64 / Stride};

    std::array<std::uint64_t, Words> words{};

    [[nodiscard]] static constexpr int squareOf(Cell cell) { return (cell.y * Stride) + cell.x; }
    [[nodiscard]] static constexpr Cell cellOf(int square) { return {square % Stride, square / Stride}; }
    /// What a step adds to a square.
    [[nodiscard]] static constexpr int step(Direction direction) { return squareOf(Cell{} + direction); }

    [[nodiscard]] static constexpr Bitboard at(int square)
    {
        return made([&](int i) { return std::uint64_t{square >> 6 == i} << (square & 63); });
    }
    /// Empty beyond the edge.
    [[nodiscard]] static constexpr Bitboard at(Cell cell)
    {
        return maxSize.contains(cell) ? at(squareOf(cell)) : Bitboard{};
    }
    [[nodiscard]] static constexpr Bitboard rectangle(Cell corner, Size size)
    {
        Bitboard squares;
        for (const Cell offset : size)
            squares |= at(corner + offset);
        return squares;
    }

    friend constexpr auto operator<=>(const Bitboard&, const Bitboard&) = default;
    friend constexpr bool operator==(const Bitboard& a, const Bitboard& b) { return !(a ^ b).any(); }
    friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b)
    {
        return made([&](int i) { return a.words[i] & b.words[i]; });
    }
    friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b)
    {
        return made([&](int i) { return a.words[i] | b.words[i]; });
    }
    friend constexpr Bitboard operator^(const Bitboard& a, const Bitboard& b)
    {
        return made([&](int i) { return a.words[i] ^ b.words[i]; });
    }
    friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b)
    {
        return made([&](int i) { return a.words[i] & ~b.words[i]; });
    }
    constexpr Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
    constexpr Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }

    [[nodiscard]] constexpr bool any() const
    {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words)
            all |= word;
        return all != 0;
    }
    [[nodiscard]] constexpr bool has(int square) const
    {
        return ((words[square >> 6] >> (square & 63)) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool has(Cell cell) const { return (*this & at(cell)).any(); }
    [[nodiscard]] constexpr int count() const
    {
        int sum = 0;
        for (const std::uint64_t word : words)
            sum += std::popcount(word);
        return sum;
    }
    /// The lowest square. The set must not be empty.
    [[nodiscard]] constexpr int first() const
    {
        int i = 0;
        while (i < Words - 1 && words[i] == 0)
            ++i;
        return (64 * i) + std::countr_zero(words[i]);
    }
    [[nodiscard]] constexpr std::uint64_t hash() const
    {
        std::uint64_t sum = 0;
        for (const std::uint64_t word : words)
            sum = (sum ^ (sum >> 29U) ^ word ^ (word >> 31U)) * 0x9e3779b97f4a7c15U;
        return sum;
    }

    /// Each square, one step on.
    [[nodiscard]] constexpr Bitboard moved(Direction direction) const
    {
        switch (direction) {
        case Direction::Left: return made([&](int i) { return words[i] >> 1U; });
        case Direction::Right: return made([&](int i) { return words[i] << 1U; });
        case Direction::Up:
            return made([&](int i) { return (words[i] >> Stride) | (wordAt(i + 1) << (64 - Stride)); });
        case Direction::Down: break;
        }
        return made([&](int i) { return (words[i] << Stride) | (wordAt(i - 1) >> (64 - Stride)); });
    }
    /// These squares and their neighbours.
    [[nodiscard]] constexpr Bitboard grown() const
    {
        return made([&](int i) {
            const std::uint64_t word = words[i];
            return word | (word >> 1U) | (word << 1U) | (word >> Stride) | (word << Stride) |
                   (wordAt(i + 1) << (64 - Stride)) | (wordAt(i - 1) >> (64 - Stride));
        });
    }
    /// The squares of `open` that are joined to these.
    [[nodiscard]] constexpr Bitboard flooded(const Bitboard& open) const
    {
        Bitboard region = *this;
        for (Bitboard before; region != before;) {
            before = region;
            region = region.grown() & open;
        }
        return region;
    }

    /// Iterating a set gives its squares in reading order.
    struct Iterator {
        Bitboard rest;

        constexpr int operator*() const { return rest.first(); }
        constexpr void operator++() { rest -= at(rest.first()); }
        constexpr bool operator==(std::nullptr_t) const { return !rest.any(); }
    };
    [[nodiscard]] constexpr Iterator begin() const { return {*this}; }
    [[nodiscard]] constexpr std::nullptr_t end() const { return nullptr; }

private:
    [[nodiscard]] constexpr std::uint64_t wordAt(int i) const { return i >= 0 && i < Words ? words[i] : 0; }

    template <typename WordOf>
    [[nodiscard]] static constexpr Bitboard made(WordOf wordOf)
    {
        return [&]<int... Index>(std::integer_sequence<int, Index...>) {
            return Bitboard{{wordOf(Index)...}};
        }(std::make_integer_sequence<int, Words>{});
    }
};

/// Floor of up to 15x8 squares, which is what the generator searches.
using SmallBoard = Bitboard<16, 2>;
/// Floor of up to 31x18 squares, for measuring other people's levels. It is several times slower.
using LargeBoard = Bitboard<32, 9>;

// Without these, the linker may give the searches the unoptimised copies of a test.
extern template struct Bitboard<16, 2>;
extern template struct Bitboard<32, 9>;

} // namespace tercet::sokoban::design

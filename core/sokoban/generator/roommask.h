#pragma once

#include "core/base/cell.h"

#include <bit>
#include <cstdint>

namespace tercet::sokoban {

/// A bitboard: a set of the squares of a small room, in 128 bits. Each row ends in a square that is never
/// floor, so a shift sideways cannot lead into the next row.
struct RoomMask {
    static constexpr Size maxSize{10, 11};
    static constexpr int stride = maxSize.width + 1;
    /// The shifts that move a square to its neighbours, in the order of Direction.
    static constexpr std::array<int, 4> steps{-1, -stride, 1, stride};

    std::uint64_t low = 0;
    std::uint64_t high = 0;

    [[nodiscard]] static constexpr int bitOf(Cell cell) { return (cell.y * stride) + cell.x; }
    [[nodiscard]] static constexpr Cell cellOf(int bit) { return {bit % stride, bit / stride}; }
    [[nodiscard]] static constexpr RoomMask at(int bit)
    {
        return bit < 64 ? RoomMask{std::uint64_t{1} << bit, 0} : RoomMask{0, std::uint64_t{1} << (bit - 64)};
    }
    /// Empty beyond the edge.
    [[nodiscard]] static constexpr RoomMask at(Cell cell)
    {
        return maxSize.contains(cell) ? at(bitOf(cell)) : RoomMask{};
    }

    friend constexpr bool operator==(RoomMask, RoomMask) = default;
    friend constexpr RoomMask operator&(RoomMask a, RoomMask b) { return {a.low & b.low, a.high & b.high}; }
    friend constexpr RoomMask operator|(RoomMask a, RoomMask b) { return {a.low | b.low, a.high | b.high}; }
    friend constexpr RoomMask operator^(RoomMask a, RoomMask b) { return {a.low ^ b.low, a.high ^ b.high}; }
    friend constexpr RoomMask operator-(RoomMask a, RoomMask b) { return {a.low & ~b.low, a.high & ~b.high}; }

    [[nodiscard]] constexpr bool any() const { return (low | high) != 0; }
    [[nodiscard]] constexpr bool has(Cell cell) const { return (*this & at(cell)).any(); }
    [[nodiscard]] constexpr int count() const { return std::popcount(low) + std::popcount(high); }
    /// The lowest bit. The set must not be empty.
    [[nodiscard]] constexpr int first() const
    {
        return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high);
    }
    [[nodiscard]] constexpr RoomMask withoutFirst() const
    {
        return low != 0 ? RoomMask{low & (low - 1), high} : RoomMask{0, high & (high - 1)};
    }

    /// `by` must be from -63 to 63, and not 0.
    [[nodiscard]] constexpr RoomMask shifted(int by) const
    {
        return by > 0 ? RoomMask{low << by, (high << by) | (low >> (64 - by))}
                      : RoomMask{(low >> -by) | (high << (64 + by)), high >> -by};
    }
    [[nodiscard]] constexpr RoomMask neighbors() const
    {
        return shifted(1) | shifted(-1) | shifted(stride) | shifted(-stride);
    }
    /// The squares of `open` that are joined to these.
    [[nodiscard]] constexpr RoomMask flooded(RoomMask open) const
    {
        RoomMask region = *this;
        for (RoomMask before; region != before;) {
            before = region;
            region = (region | region.neighbors()) & open;
        }
        return region;
    }
};

} // namespace tercet::sokoban

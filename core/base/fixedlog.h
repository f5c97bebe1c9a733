#pragma once

#include <bit>
#include <cstdint>

namespace tercet {

/// The binary logarithm in 256ths, linear between the powers of two. It uses integers, to be the same
/// everywhere. The number is from 1 to 2^55.
[[nodiscard]] constexpr int fixedLog2(std::uint64_t number)
{
    const int whole = static_cast<int>(std::bit_width(number)) - 1;
    return (whole << 8) + static_cast<int>((number << 8U) >> whole) - 256;
}

} // namespace tercet

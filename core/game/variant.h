#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tercet {

/// A way to play a level.
enum class Variant : std::uint8_t { Plain, Reverse };

[[nodiscard]] constexpr std::string_view nameOf(Variant variant)
{
    return std::array{"plain", "reverse"}[static_cast<int>(variant)];
}

} // namespace tercet

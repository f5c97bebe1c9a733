#pragma once

#include <cstdint>
#include <vector>

namespace tercet {

/// The keysyms of `count` keys from XKB's code `first` on, in the first layout of the Wayland compositor's
/// keyboard. Empty if there is no such thing. Qt keeps its keymap to itself, so this asks over a connection
/// of its own.
[[nodiscard]] std::vector<char32_t> waylandKeysyms(std::uint32_t first, std::uint32_t count);

} // namespace tercet

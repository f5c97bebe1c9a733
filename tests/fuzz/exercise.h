#pragma once

#include "core/game/pack.h"

#include <cstddef>
#include <cstdint>

namespace tercet::fuzz {

/// The input as a reader gets it: with LF line ends.
[[nodiscard]] std::string textOf(const std::uint8_t* data, std::size_t size);

/// Aborts, which the fuzzer reports, unless `holds`.
void require(bool holds);

/// Does with a pack all that the program would, and requires that whatever is playable survives
/// being written and read again.
int exercise(const Result<Pack>& pack);

} // namespace tercet::fuzz

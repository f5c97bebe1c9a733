#pragma once

#include "core/game/pack.h"

// MF8 is the notation of the Chinese forums: `H` is a wall, `_` floor, `a` the keeper and `x` the keeper on a
// goal. A post has it between `[soko=WIDTH,HEIGHT]` and `[/soko]`.
namespace tercet::sokoban {

/// Reads a SOK text whose boards may be in MF8, with or without the tags. A board that is given in both
/// notations is one level. Empty if the text has no MF8.
[[nodiscard]] std::optional<Result<Pack>> readMf8(std::string_view text, Warnings& warnings);

} // namespace tercet::sokoban

#pragma once

#include "core/game/pack.h"

// The game IDs of Same Game in Simon Tatham's puzzle collection: "5x5c3s2:3,3,1,...".
namespace tercet::collapse {

/// The ID in a line, which may be a link that ends in one or follow a word such as "Game ID:"; empty if the
/// line holds none.
[[nodiscard]] std::string gameIdIn(std::string_view line, int readerVersion);

/// What is wrong with its cells is left in the draft, for the level's check to report.
[[nodiscard]] Draft readGameId(std::string_view id);

} // namespace tercet::collapse

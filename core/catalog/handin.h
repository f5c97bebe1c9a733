#pragma once

#include "core/catalog/way.h"

// The .tercet-games format: one player's name and games, as a pupil hands them in.
namespace tercet {

inline constexpr std::string_view handInEnding = ".tercet-games";

struct HandIn {
    /// These two are claims, and stand for those of each game.
    std::string player;
    std::string playerId;
    /// The text of a .way each, not yet read.
    std::vector<std::string> games;
};

[[nodiscard]] Result<HandIn> readHandIn(std::string_view text);
[[nodiscard]] std::string writeHandIn(const HandIn& handIn);

} // namespace tercet

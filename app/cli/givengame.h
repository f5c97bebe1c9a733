#pragma once

#include "app/cli/commands.h"

namespace tercet::cli {

/// The game that a call names by its file, level, seed and moves.
struct GivenGame {
    /// It has an error if a move is illegal.
    Replayed replayed;
    Place place;
};

/// Fails if the file, the level or the text of the moves cannot be used.
[[nodiscard]] Result<GivenGame> loadGame(const Arguments& arguments);

} // namespace tercet::cli

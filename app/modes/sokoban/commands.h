#pragma once

#include "app/play/modeui.h"

namespace tercet::sokoban {

/// The commands that act on the Sokoban game on show.
[[nodiscard]] std::vector<Command> playCommands(const ModeCommandContext& context);

} // namespace tercet::sokoban

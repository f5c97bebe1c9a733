#pragma once

#include "app/play/modeui.h"

namespace tercet::sokoban {

/// The commands that record a run of moves and repeat it.
[[nodiscard]] std::vector<Command> runCommands(const ModeCommandContext& context);

} // namespace tercet::sokoban

#pragma once

#include "app/play/modeui.h"

namespace tercet::match3 {

/// The boosters, pausing, finishing an endless game, and the idle wiggle.
[[nodiscard]] std::vector<Command> modeCommands(const ModeCommandContext& context);

} // namespace tercet::match3

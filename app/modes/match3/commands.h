#pragma once

#include "app/play/modeui.h"
#include "core/match3/action.h"

namespace tercet::match3 {

[[nodiscard]] QString boosterCommandId(Action::Kind booster);

/// The boosters, pausing, finishing an endless game, and the idle wiggle.
[[nodiscard]] std::vector<Command> modeCommands(const ModeCommandContext& context);

} // namespace tercet::match3

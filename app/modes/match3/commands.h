#pragma once

#include "app/play/modeui.h"
#include "core/match3/game.h"

namespace tercet::match3 {

[[nodiscard]] QString boosterCommandId(Action::Kind booster);
/// Whether the booster has a use in this kind of game.
[[nodiscard]] bool suitsLevel(Action::Kind booster, const Game& game);

/// The boosters, pausing, finishing an endless game, and the idle wiggle.
[[nodiscard]] std::vector<Command> modeCommands(const ModeCommandContext& context);

} // namespace tercet::match3

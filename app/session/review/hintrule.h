#pragma once

#include "core/game/level.h"

// A pack may forbid hints, the solver and reviews. A level keeps the rule of the pack in which it was last
// played, so that its scores, saves and replays follow it too.
namespace tercet {

class Settings;

[[nodiscard]] bool allowsHints(const Settings& playerData, const LevelId& level);
void setAllowsHints(Settings& playerData, const LevelId& level, bool allows);

} // namespace tercet

#pragma once

#include "app/scene/world.h"
#include "app/session/journey.h"

namespace tercet {

class ModeUi;

[[nodiscard]] const World& worldOf(const ModeUi& mode, const Chapter& chapter);
/// A level without a chapter of its own gets one of its mode's worlds, and always the same.
[[nodiscard]] const World& worldOf(const ModeUi& mode, const PackLevel& packLevel, const Level& level);

} // namespace tercet

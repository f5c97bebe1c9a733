#pragma once

#include "core/game/mode.h"

namespace tercet {

/// The one list of modes, in the order of the menus.
[[nodiscard]] std::vector<const Mode*> allModes();

[[nodiscard]] Result<const Mode*> modeNamed(std::string_view name);

/// Refuses a rules version that is newer than the mode's.
[[nodiscard]] Result<int> knownRulesVersion(const Mode& mode, std::int64_t version);

} // namespace tercet

#pragma once

#include "app/play/modeuis.h"

namespace tercet {

/// The only shared code in the application that names a mode.
[[nodiscard]] ModeUis builtInModes();

} // namespace tercet

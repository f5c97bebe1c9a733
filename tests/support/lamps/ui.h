#pragma once

#include "app/play/modeui.h"

namespace tercet::lamps {

/// The window's half of the tests' fourth game. It has one command, which clicks the top left lamp.
[[nodiscard]] std::unique_ptr<ModeUi> makeUi();

} // namespace tercet::lamps

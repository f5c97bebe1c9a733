#pragma once

#include "app/play/modeui.h"

namespace tercet::sokoban {

[[nodiscard]] std::unique_ptr<ModeUi> makeUi();

} // namespace tercet::sokoban

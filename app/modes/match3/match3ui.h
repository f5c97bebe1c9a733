#pragma once

#include "app/play/modeui.h"

namespace tercet::match3 {

[[nodiscard]] std::unique_ptr<ModeUi> makeUi();

} // namespace tercet::match3

#pragma once

#include "app/play/modeui.h"

namespace tercet::collapse {

[[nodiscard]] std::unique_ptr<ModeUi> makeUi();

} // namespace tercet::collapse

#pragma once

#include "app/play/settingstab.h"

namespace tercet::sokoban {

/// The tab of the settings in which skins are added, chosen and removed. The caller takes it over.
[[nodiscard]] QWidget* makeSkinTab(const SettingsTabContext& context);

} // namespace tercet::sokoban

#pragma once

#include "app/storage/settings.h"

namespace tercet {

// The settings that say how lively the game looks.

inline const Setting<int> paceSetting{"motion/percent", 100};
inline const Setting<bool> calmSetting{"motion/reduced", false};
inline const Setting<bool> plainBackdropSetting{"look/plainBackdrop", false};
inline const Setting<bool> clockSetting{"look/clock", true};
inline const Setting<bool> expertToolsSetting{"look/expertTools", false};

} // namespace tercet

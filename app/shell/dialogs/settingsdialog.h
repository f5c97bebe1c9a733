#pragma once

#include "app/storage/settings.h"

class QWidget;

namespace tercet {

class Profile;

inline constexpr Setting<int> volumeSetting{"sound/volume", 80};
inline constexpr Setting<bool> soundOnSetting{"sound/on", true};

/// Changes take effect as they are made.
void showSettings(QWidget* parent, Profile& profile);

} // namespace tercet

#pragma once

#include "app/storage/settings.h"

class QWidget;

namespace tercet {

struct Services;

inline const Setting<int> volumeSetting{"sound/volume", 80};
inline const Setting<int> musicSetting{"sound/music", 45};
inline const Setting<bool> soundOnSetting{"sound/on", true};

/// The object name of the dialog. Its lists are named by their settings' keys.
inline constexpr const char* settingsDialogName = "settingsDialog";

/// Changes take effect as they are made.
void showSettings(QWidget* parent, const Services& services);

} // namespace tercet

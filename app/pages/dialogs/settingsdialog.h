#pragma once

#include "app/storage/settings.h"

class QDialog;
class QWidget;

namespace tercet {

class Profile;

inline const Setting<int> volumeSetting{"sound/volume", 80};
inline const Setting<int> musicSetting{"sound/music", 45};
inline const Setting<bool> soundOnSetting{"sound/on", true};

/// Changes take effect as they are made.
QDialog* showSettings(QWidget* parent, Profile& profile);

} // namespace tercet

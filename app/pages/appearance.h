#pragma once

#include "app/scene/themefolder.h"
#include "app/storage/settings.h"

namespace tercet {

class Theme;

/// "en" or "zh_CN"; empty to follow the system.
inline const Setting<QString> languageSetting{"look/language"};
inline const Setting<QString> themeSetting{"look/theme", defaultTheme};

/// Installs the language and the theme of the settings, for widgets that are made from now on. Returns what
/// was wrong with the theme.
QStringList applyAppearance(const Settings& settings, const QString& themeFolder, Theme& theme);

} // namespace tercet

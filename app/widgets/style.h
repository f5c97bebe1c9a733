#pragma once

#include <QStringList>

namespace tercet {

class Theme;

/// Gives the whole application the theme's colours and the house font.
/// `fallbackFonts` are tried for the letters that the house font lacks.
void applyStyle(const Theme& theme, const QStringList& fallbackFonts = {});

} // namespace tercet

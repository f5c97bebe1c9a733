#pragma once

namespace tercet {

class Theme;

/// Gives the whole application the theme's colours and the house font.
void applyStyle(const Theme& theme);

} // namespace tercet

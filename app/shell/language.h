#pragma once

namespace tercet {

/// Installs the translation of the window's texts. English needs one too, for its plurals.
void installLanguage();

} // namespace tercet

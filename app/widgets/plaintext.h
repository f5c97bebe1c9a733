#pragma once

#include <QString>

// How text from files, profiles and the keyboard is shown. The widgets of the house style, the item delegate
// and the dialogs call these, so that a page need not. Only what is shown changes: the text itself is kept
// whole.
namespace tercet {

/// The most characters that can be typed for a name, a title or an author.
inline constexpr int maxNameLength = 100;

/// A name or a title: one line, with control characters as visible escapes. Past `maxLength` characters it
/// ends in an ellipsis.
[[nodiscard]] QString shownName(const QString& name, int maxLength = 2 * maxNameLength);

/// Sentences that may quote names: line feeds stay, other control characters are escaped, and a line that
/// would fill the window loses its middle.
[[nodiscard]] QString shownText(const QString& text);

/// The text with places to break in each word that is too long for a line.
[[nodiscard]] QString withBreaks(const QString& text);

} // namespace tercet

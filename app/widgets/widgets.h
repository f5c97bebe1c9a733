#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

// Widgets in the house style. A role picks their look in resources/themes/widgets.qss.
// Texts are always plain: a title from a file is never taken for markup or a mnemonic, and passes through
// plaintext.h.
namespace tercet {

enum class TextRole : std::uint8_t { Body, Hero, Title, Heading, Muted, Small, Section };
enum class ButtonRole : std::uint8_t { Normal, Raised, Primary, Flat, Link };
enum class FrameRole : std::uint8_t { Panel, Card, Alert, Notice };

[[nodiscard]] QLabel* makeLabel(TextRole role, const QString& text = {});
/// A label that wraps, and never makes its parent wider.
[[nodiscard]] QLabel* makeParagraph(TextRole role, const QString& text = {});
/// A label of one line that takes the width that it is given, and shortens the middle of its text to fit.
[[nodiscard]] QLabel* makeElidedLabel(TextRole role);
/// A click does not take the keyboard away from where it is.
[[nodiscard]] QPushButton* makeButton(ButtonRole role, const QString& text = {});
void setRole(QFrame& frame, FrameRole role);

/// Sets a text that may hold anything, and be of any length.
void setPlainText(QLabel& label, const QString& text);
/// Sets a text that is cut, with an ellipsis, to `width` pixels.
void setElidedText(QLabel& label, const QString& text, int width);
void setElidedText(QPushButton& button, const QString& text, int width);
/// A tool tip that shows `text` as it is, cut if it is very long.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Sets such a tip, and its words as the accessible description, which would else have the markup too.
void setPlainToolTip(QWidget& widget, const QString& text);

/// As the player's locale writes it, such as "1,234".
[[nodiscard]] QString numberText(qint64 number);
/// Such as "1:42", or "1:02:03".
[[nodiscard]] QString clockText(std::chrono::milliseconds time);

} // namespace tercet

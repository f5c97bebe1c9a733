#pragma once

#include "core/game/phrase.h"

#include <QStringList>

#include <span>

// Recognising a text that was stored while the game was in another language.
namespace tercet {

/// The phrase in English and in Chinese, whichever the present language is.
[[nodiscard]] QStringList inEveryLanguage(Phrase words);

/// If `text` is one of the phrases in any language, this is that phrase in the present one; else it is
/// `text`. A phrase may have a "%1", which stands for a number or a date.
[[nodiscard]] QString retranslated(const QString& text, std::span<const Phrase> phrases);

} // namespace tercet

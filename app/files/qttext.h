#pragma once

#include "core/base/error.h"
#include "core/game/phrase.h"

#include <QStringList>

namespace tercet {

/// The core's texts are UTF-8.
[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A title or a name from a file, as one line with its control characters escaped.
[[nodiscard]] QString oneLine(std::string_view text);

/// In the player's language; empty for no words. `count` is the %n of a plural phrase.
[[nodiscard]] QString translated(Phrase phrase, int count = -1);

/// "red, green, blue", with the mark that the player's language puts between the items of a list.
[[nodiscard]] QString listText(const QStringList& items);

/// The error as a sentence in the player's language.
[[nodiscard]] QString errorText(const Error& error);

/// The place of an error that concerns a whole file.
[[nodiscard]] Place placeOfFile(const QString& path);

} // namespace tercet

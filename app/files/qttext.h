#pragma once

#include "core/base/error.h"

#include <QString>

namespace tercet {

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

/// The error as a sentence in the player's language.
[[nodiscard]] QString errorText(const Error& error);

[[nodiscard]] Place placeOfFile(const QString& path);

/// A file name without an ending that is safe on every system, as like `title` as it can be.
[[nodiscard]] QString fileNameFor(const QString& title);

} // namespace tercet

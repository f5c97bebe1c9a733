#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace tercet {

/// Bytes as UTF-8. Without a given `encoding` it trusts a byte order mark, then an XML declaration,
/// then valid UTF-8; after that it guesses, and says so in a warning.
[[nodiscard]] Result<std::string> decodeText(const QByteArray& bytes, const QByteArray& encoding,
                                             Warnings& warnings);

} // namespace tercet

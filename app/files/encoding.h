#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace tercet {

struct DecodedText {
    /// In UTF-8.
    std::string text;
    /// The encoding that the bytes were read in.
    QByteArray encoding;
};

/// Decodes a file's bytes with iconv. Without a given `encoding`, valid UTF-8 is UTF-8, an XML declaration
/// is believed, and anything else is in the encoding that uchardet names, with a warning that says so.
///
/// Bytes that are not valid in the encoding become U+FFFD, with a warning, so that a wrong guess garbles
/// titles but leaves the boards. It fails for an unknown encoding, and if the text holds a NUL or grows past
/// its limit.
[[nodiscard]] Result<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding,
                                             Warnings& warnings);

} // namespace tercet

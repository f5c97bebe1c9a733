#pragma once

#include <QImage>

#include <tl/expected.hpp>

// Pictures from other programs: PNG, BMP and JPEG, told by their content.
namespace tercet {

/// Reads only the start of the file.
[[nodiscard]] bool isImageFile(const QString& path);

/// The picture, or why there is none, as a clause in the player's language. One with more than `maxSide`
/// pixels a side is refused before it is unpacked.
[[nodiscard]] tl::expected<QImage, QString> readImage(const QByteArray& bytes, int maxSide);

} // namespace tercet

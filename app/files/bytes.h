#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

namespace tercet {

/// The whole file. One that is past the size limit is refused before it is read.
[[nodiscard]] Result<QByteArray> readBytes(const QString& path);

/// Replaces the file whole or, if anything fails, leaves it as it was. See checkedwrite.h.
[[nodiscard]] Result<void> writeBytes(const QString& path, std::string_view bytes);

/// Creates the folder that `path` is to be in, with its parents.
[[nodiscard]] Result<void> makeFolderFor(const QString& path);

/// `makeFolderFor`, and then `writeBytes`.
[[nodiscard]] Result<void> writeWithFolder(const QString& path, const QByteArray& bytes);

/// Renames a damaged file to NAME.damaged, so that nothing overwrites it. Returns what to tell the
/// player: SetAside, or Damaged if it could not be renamed.
[[nodiscard]] Error setAside(const QString& path);

} // namespace tercet

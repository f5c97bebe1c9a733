#pragma once

#include "core/base/error.h"

#include <QMap>
#include <QString>
#include <QStringList>
#include <functional>

// Small QSettings files. QSettings does not notice a cut-off file, so each has a checksum, and the
// generation before it is kept as its backup.

namespace tercet {

class StorageErrors;

using IniValues = QMap<QString, QString>;
using LazyIniValues = std::function<IniValues()>;

/// Empty if there is no file. A damaged one is set aside, with a warning, and its backup is used. Fails
/// for a file that cannot be opened or is from a newer version, which is left as it is.
[[nodiscard]] Result<IniValues> readIni(const QString& path, Warnings& warnings);
/// The same, and reports the warnings and the failure.
[[nodiscard]] Result<IniValues> readIni(const QString& path, StorageErrors& errors);

/// Fails for a file that is missing or damaged, and changes nothing.
[[nodiscard]] Result<IniValues> readIniAsItIs(const QString& path);

/// Creates the folder if need be. Refuses to replace a file from a newer version.
[[nodiscard]] Result<void> writeIni(const QString& path, IniValues values);
/// Removes the file and its backup. Refuses to remove a file from a newer version.
[[nodiscard]] Result<void> removeIni(const QString& path);

/// The names, without their ending, of the files in a folder that `readIni` would find.
[[nodiscard]] QStringList iniNamesIn(const QString& folder);

} // namespace tercet

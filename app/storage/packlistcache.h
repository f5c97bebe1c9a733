#pragma once

#include "app/storage/inifile.h"

#include <QHash>

// Reading a thousand INI files takes half a second, so one file repeats what those of the library's folder
// say.
namespace tercet {

/// By the pack's id, the values of each INI file whose size and time are still what the cache has.
[[nodiscard]] QHash<QString, IniValues> readPackListCache(const QString& folder);
/// Brings the cache up to date. It reads the files that have changed, so call it on the storage thread.
void refreshPackListCache(const QString& folder);

} // namespace tercet

#pragma once

#include <QStringList>

class QDir;

namespace tercet {

/// Whether a path within the profile belongs in an archive. No other path is exported, or taken from an
/// archive, so none can lead out of the profile.
[[nodiscard]] bool isArchived(const QString& name);
/// Sorted. A file of which only the backup is left is among them.
[[nodiscard]] QStringList archivedNamesIn(const QDir& folder);

} // namespace tercet

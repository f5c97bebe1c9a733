#pragma once

#include <QByteArray>
#include <QString>

// A file that only saves time. All that it holds can be worked out again, so one that is missing, damaged or
// of another version is as good as an empty one, and nobody is told.
namespace tercet {

/// `kind` names what it holds, with a version.
[[nodiscard]] QByteArray readCache(const QString& path, const QByteArray& kind);
void writeCache(const QString& path, const QByteArray& kind, const QByteArray& contents);

} // namespace tercet

#pragma once

#include <QStringList>

namespace tercet {

/// The letters and digits of `title`, joined by hyphens: a file name that is safe on every system. It has
/// no ending, and is never empty.
[[nodiscard]] QString fileNameFor(const QString& title);

/// The name of a file or a folder, changed as little as Windows asks.
[[nodiscard]] QString windowsNameFor(QString name);

[[nodiscard]] inline bool isValidOnWindows(const QString& name)
{
    return windowsNameFor(name) == name;
}

/// What a shell makes of * and ? in the last part of a path: the files that match, or else the path itself.
[[nodiscard]] QStringList expandWildcards(const QString& path);

} // namespace tercet

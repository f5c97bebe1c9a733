#pragma once

#include "app/scene/picture.h"

#include <QColor>
#include <QHash>
#include <QStringList>

namespace tercet {

inline constexpr const char* defaultTheme = "dark";

/// What the folder of one theme holds, without what it inherits from its base.
struct ThemeFolder {
    QString path;
    QString name;
    /// The id of a bundled theme; empty for the default one.
    QString base;
    QHash<QString, QColor> colors;
    /// Whether the pictures that it takes from its base are turned grey.
    bool greyscale = false;
    /// Files that cannot be used.
    QStringList broken;

    /// Empty if it has no such picture.
    [[nodiscard]] QString pathOf(Art art) const;
};

/// Always returns a theme that can be used, at worst the default one, and adds what is wrong to `problems`.
[[nodiscard]] ThemeFolder readThemeFolder(const QString& id, const QString& ownFolder, QStringList& problems);

/// The id and the name of each theme, the bundled ones first.
[[nodiscard]] std::vector<std::pair<QString, QString>> listThemes(const QString& ownFolder);

} // namespace tercet

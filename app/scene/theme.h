#pragma once

#include "app/scene/picture.h"
#include "app/scene/themefolder.h"

#include <QCache>
#include <QColor>
#include <QHash>
#include <QPixmap>

#include <map>
#include <memory>

class QSvgRenderer;

namespace tercet {

/// Pictures and named colours from a folder with a manifest. What it lacks comes from the theme that it is
/// based on.
class Theme {
public:
    /// Starts as the default theme.
    Theme();
    ~Theme();
    Q_DISABLE_COPY_MOVE(Theme)

    /// Becomes the bundled theme of that id, or else the one in the folder of that name under `ownFolder`.
    /// Returns a message for each part of it that cannot be used, and is left out.
    QStringList load(const QString& id, const QString& ownFolder = {});

    /// The file of a picture, in the theme or a base of it. Empty if there is none.
    [[nodiscard]] QString pathOf(Art art) const;
    [[nodiscard]] const QHash<QString, QColor>& colors() const { return m_colors; }
    [[nodiscard]] QColor color(const QString& name) const { return m_colors.value(name); }

    [[nodiscard]] bool isGreyscale() const;
    /// A colour that is not the theme's own, as the theme shows it: a greyscale one turns it grey.
    [[nodiscard]] QColor tinted(const QColor& color) const;

    /// A square of `side` logical pixels, rendered for exactly `ratio` device pixels to each.
    [[nodiscard]] QPixmap pixmap(Art art, qreal side, qreal ratio, Corners corners = Corners::None) const;

    /// A label on a rounded plate.
    [[nodiscard]] QPixmap labelPixmap(const QString& text, int pixelSize, qreal ratio) const;

private:
    struct PixmapKey {
        std::string_view name;
        int pixels = 0;
        qreal ratio = 1;
        Corners corners = Corners::None;

        friend bool operator==(const PixmapKey&, const PixmapKey&) = default;
        friend std::size_t qHash(const PixmapKey& key, std::size_t seed)
        {
            return qHashMulti(seed, std::hash<std::string_view>{}(key.name), key.pixels,
                              static_cast<int>(key.corners));
        }
    };

    [[nodiscard]] QPixmap render(const PixmapKey& key) const;
    [[nodiscard]] QPixmap renderFile(const PixmapKey& key) const;

    /// The theme itself, and then its bases.
    std::vector<ThemeFolder> m_folders;
    QHash<QString, QColor> m_colors;
    mutable std::map<Art, std::unique_ptr<QSvgRenderer>> m_renderers;
    mutable QCache<PixmapKey, QPixmap> m_pixmaps;
};

} // namespace tercet

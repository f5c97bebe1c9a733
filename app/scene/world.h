#pragma once

#include "app/scene/tones.h"

#include <QPolygonF>
#include <QString>

#include <vector>

namespace tercet {

/// The size of a world's pictures. All its places and lengths are in these units.
inline constexpr QSizeF worldSize(1600, 1000);

/// Small pieces of one kind that move over a world's scenery, such as petals or snow.
struct Drift {
    enum class Motion : std::uint8_t { Fall, Rise, Glide, Twinkle };

    /// The path of its SVG file.
    QString picture;
    Motion motion = Motion::Fall;
    int count = 0;
    qreal size = 0;
    QRectF area;
};

/// Where things stand on a world's map.
struct WorldMap {
    /// Along the middle of the painted lane, from where it enters to where it leaves.
    QPolygonF lane;
    /// The indices in `lane` of the places for ten levels.
    std::vector<int> stops;
    QPointF chest;
};

/// A place in which a chapter is set. It is a folder in resources/worlds.
struct World {
    QString id;
    /// The gradient that stands in for the scenery until that is rendered.
    QColor sky;
    QColor horizon;
    QColor ground;
    /// Of the board.
    Tones rim;
    /// Of headers, ribbons and solved levels.
    Tones accent;
    std::vector<Drift> drift;
    WorldMap map;

    /// In the player's language.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString pathOf(const QString& file) const { return ":/worlds/" + id + '/' + file; }
};

/// A bundled world, which lasts as long as the program. An unknown id gives the garden.
[[nodiscard]] const World& worldNamed(const QString& id);

} // namespace tercet

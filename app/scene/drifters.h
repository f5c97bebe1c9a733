#pragma once

#include "app/scene/world.h"

#include <QPixmap>
#include <QRegion>
#include <QTransform>

#include <vector>

class QPainter;

namespace tercet {

/// The small pieces that move over a world's scenery. Where each stands is a function of the time alone.
class Drifters {
public:
    Drifters() = default;
    /// `placement` leads from the world's units to logical pixels.
    Drifters(const World& world, const QTransform& placement, qreal ratio);

    [[nodiscard]] bool isEmpty() const { return m_pieces.empty(); }
    /// Returns what must be painted again.
    QRegion advance(qreal seconds);
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    struct Drifter {
        Drift::Motion motion = Drift::Motion::Fall;
        QPixmap pixmap;
        QRectF area;
        /// Its track across the area, and how far it has come along that. Both are from 0 to 1.
        qreal track = 0;
        qreal phase = 0;
        /// Crossings of the area in a second.
        qreal speed = 0;
        QRect bounds;
        qreal opacity = 0;

        void advance(qreal seconds);
    };

    std::vector<Drifter> m_pieces;
};

} // namespace tercet

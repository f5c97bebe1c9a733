#include "app/scene/drifters.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QSvgRenderer>

#include <cmath>
#include <numbers>

namespace tercet {

namespace {

/// In the world's units a second.
constexpr qreal driftSpeed = 34;
constexpr qreal twinklesPerSecond = 0.28;

QPixmap renderDrifter(const QString& path, qreal side, qreal ratio)
{
    QPixmap pixmap(QSizeF(side * ratio, side * ratio).toSize().expandedTo({1, 1}));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(path).render(&painter);
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

} // namespace

Drifters::Drifters(const World& world, const QTransform& placement, qreal ratio)
{
    QRandomGenerator dice(1);
    for (const Drift& drift : world.drift) {
        const qreal length = drift.motion == Drift::Motion::Glide ? drift.area.width() : drift.area.height();
        const qreal speed = drift.motion == Drift::Motion::Twinkle ? twinklesPerSecond : driftSpeed / length;
        for (int i = 0; i < drift.count; ++i) {
            // What is smaller seems farther away, and so moves more slowly.
            const qreal nearness = 0.7 + dice.bounded(0.5);
            m_pieces.push_back(
                {.motion = drift.motion,
                 .pixmap = renderDrifter(drift.picture, drift.size * nearness * placement.m11(), ratio),
                 .area = placement.mapRect(drift.area),
                 .track = (i + dice.bounded(1.0)) / drift.count,
                 .phase = dice.bounded(1.0),
                 .speed = speed * nearness});
        }
    }
}

void Drifters::Drifter::advance(qreal seconds)
{
    constexpr qreal pi = std::numbers::pi;
    constexpr qreal swaysPerCrossing = 4;
    /// The share of a crossing in which a piece fades in, and out.
    constexpr qreal fadeShare = 0.08;

    phase += speed * seconds;
    const qreal lap = std::floor(phase);
    const qreal along = phase - lap;
    const QSizeF size = pixmap.deviceIndependentSize();
    const qreal sway = std::sin(2 * pi * ((swaysPerCrossing * along) + track)) * size.width();
    QPointF place;
    opacity = std::min({1.0, along / fadeShare, (1 - along) / fadeShare});
    switch (motion) {
    case Drift::Motion::Fall: place = {(track * area.width()) + sway, along * area.height()}; break;
    case Drift::Motion::Rise:
        place = {(track * area.width()) + (sway / 2), (1 - along) * area.height()};
        break;
    case Drift::Motion::Glide: place = {along * area.width(), (track * area.height()) + (sway / 5)}; break;
    case Drift::Motion::Twinkle:
        // Steps of the golden ratio put each twinkle far from the last.
        place = {track * area.width(), std::fmod((lap + (7 * track)) * std::numbers::phi, 1) * area.height()};
        opacity = std::sin(pi * along);
        break;
    }
    bounds = QRect((area.topLeft() + place).toPoint(), size.toSize());
    bounds.moveCenter(bounds.topLeft());
}

QRegion Drifters::advance(qreal seconds)
{
    QRegion changed;
    for (Drifter& piece : m_pieces) {
        const QRect before = piece.bounds;
        piece.advance(seconds);
        changed += before.adjusted(-1, -1, 1, 1);
        changed += piece.bounds.adjusted(-1, -1, 1, 1);
    }
    return changed;
}

void Drifters::paint(QPainter& painter, const QRegion& exposed) const
{
    for (const Drifter& piece : m_pieces) {
        if (exposed.intersects(piece.bounds)) {
            painter.setOpacity(piece.opacity);
            painter.drawPixmap(piece.bounds.topLeft(), piece.pixmap);
        }
    }
    painter.setOpacity(1);
}

} // namespace tercet

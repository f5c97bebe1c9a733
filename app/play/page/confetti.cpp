#include "app/play/page/confetti.h"

#include "app/widgets/gamepainter.h"

#include <QPainterPath>
#include <QRandomGenerator>

#include <array>

namespace tercet {

void paintConfetti(GamePainter& painter, const QRectF& area, qreal seconds)
{
    constexpr int pieces = 110;
    constexpr qreal fadeSeconds = 0.7;
    /// The air takes this share of a piece's first speed each second, as an exponent.
    constexpr qreal drag = 3.2;
    constexpr std::array colors{tones::berry.mid, tones::gold.mid,    tones::blue.light, tones::plum.light,
                                tones::white,     tones::green.light, tones::berry.light};
    if (seconds <= 0 || seconds >= confettiSeconds)
        return;
    // The same numbers on every frame give each piece a course of its own.
    QRandomGenerator dice(1);
    const auto between = [&dice](qreal low, qreal high) { return low + dice.bounded(high - low); };
    const qreal flown = 1 - std::exp(-drag * seconds);
    painter.save();
    painter.setOpacity(std::min(1.0, (confettiSeconds - seconds) / fadeSeconds));
    const QTransform page = painter.worldTransform();
    for (int i = 0; i < pieces; ++i) {
        const qreal side = i % 2 == 0 ? -1 : 1;
        const qreal reach = between(0.02, 0.5) * area.width();
        const qreal rise = between(0.45, 1.2) * area.height();
        const qreal sinking = between(70, 150);
        const qreal phase = between(0, 7) + (between(3, 8) * seconds);
        const qreal size = between(0.7, 1.4);
        painter.setWorldTransform(page);
        painter.translate(area.center().x() + (side * ((area.width() / 2) - (reach * flown))) +
                              (14 * std::sin(phase / 2)),
                          area.bottom() - (rise * flown) + (sinking * seconds));
        painter.rotate(40 * phase);
        painter.scale(size, size * std::cos(phase));
        painter.box({-8, -4.5, 16, 9}, i % 5 == 0 ? 4.5 : 2, colors[i % colors.size()]);
    }
    painter.restore();
}

void paintRays(GamePainter& painter, QPointF center, qreal radius)
{
    constexpr int rays = 18;
    constexpr qreal degrees = 360.0 / rays;
    const QRectF circle(center - QPointF(radius, radius), center + QPointF(radius, radius));
    QPainterPath path;
    for (int ray = 0; ray < rays; ++ray) {
        path.moveTo(center);
        path.arcTo(circle, ray * degrees, degrees / 2);
    }
    QRadialGradient light(center, radius);
    light.setStops(
        {{0.2, painter.tinted(tones::rgb(0xffe9a8, 130))}, {1, painter.tinted(tones::rgb(0xffe9a8, 0))}});
    painter.fillPath(path, light);
}

} // namespace tercet

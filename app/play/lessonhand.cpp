#include "app/play/lessonhand.h"

#include "app/widgets/gamepainter.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace tercet {
namespace {

constexpr qreal handSide = 104;
/// Where the fingertip is in the picture, as shares of its side.
constexpr QPointF fingertipShare{0.30, 0.08};
/// From where the finger presses to where it hovers.
constexpr QPointF hoverOffset{10, 16};
constexpr qreal rippleRadius = 40;

/// How far `time` has come through a stretch, from 0 to 1.
qreal shareThrough(qreal time, qreal start, qreal length)
{
    return std::clamp((time - start) / length, 0.0, 1.0);
}

} // namespace

QRectF LessonHand::bounds() const
{
    constexpr qreal reach = rippleRadius + 6;
    return m_path.boundingRect().adjusted(-reach, -reach, handSide, handSide + hoverOffset.y());
}

QPointF LessonHand::along(qreal share) const
{
    const qreal place = share * static_cast<qreal>(m_path.size() - 1);
    const auto index = static_cast<qsizetype>(place);
    const QPointF next = m_path[std::min(index + 1, m_path.size() - 1)];
    return m_path[index] + ((next - m_path[index]) * (place - static_cast<qreal>(index)));
}

LessonHand::Pose LessonHand::poseAt(std::chrono::milliseconds time) const
{
    // In milliseconds. The hand appears, presses, travels, lets go, and rests unseen before it starts again.
    constexpr qreal fade = 220;
    constexpr qreal press = 200;
    constexpr qreal rippleTime = 520;
    constexpr qreal rest = 320;
    constexpr qreal bobTime = 1100;

    const auto elapsed = static_cast<qreal>(time.count());
    if (m_gesture == Lesson::Gesture::Point) {
        const qreal lift = (1 - std::cos(2 * std::numbers::pi * elapsed / bobTime)) / 2;
        return {.fingertip = m_path.front() + (hoverOffset * lift),
                .opacity = shareThrough(elapsed, 0, fade)};
    }
    const qreal travel = 260 + (340 * std::sqrt(static_cast<qreal>(m_path.size() - 1)));
    const qreal pressed = fade + press;
    const qreal lifting = pressed + travel + 140;
    const qreal now = std::fmod(elapsed, lifting + press + fade + rest);
    const qreal pressure = shareThrough(now, fade, press) - shareThrough(now, lifting, press);
    const qreal share =
        QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(shareThrough(now, pressed, travel));
    return {along(share) + (hoverOffset * (1 - pressure)), pressure, shareThrough(now, pressed, rippleTime),
            shareThrough(now, 0, fade) - shareThrough(now, lifting + press, fade)};
}

void LessonHand::paintArrow(GamePainter& painter) const
{
    constexpr qreal headLength = 15;
    const QLineF last(m_path.back(), m_path[m_path.size() - 2]);
    const auto barb = [&](qreal degrees) {
        return m_path.back() + QLineF::fromPolar(headLength, last.angle() + degrees).p2();
    };
    for (const auto& [color, width] : {std::pair{tones::night, 10.0}, {tones::white, 5.0}}) {
        painter.setPen(QPen(painter.tinted(color), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(m_path);
        painter.drawPolyline(QPolygonF({barb(-40), m_path.back(), barb(40)}));
    }
}

void LessonHand::paint(GamePainter& painter, std::optional<std::chrono::milliseconds> time) const
{
    const Pose pose = time ? poseAt(*time) : Pose{.fingertip = m_path.front() + (hoverOffset / 2)};
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (m_path.size() > 1)
        paintArrow(painter);
    if (pose.ripple > 0) {
        painter.setOpacity(1 - pose.ripple);
        painter.setPen(QPen(tones::white, 4));
        painter.drawEllipse(m_path.front(), rippleRadius * pose.ripple, rippleRadius * pose.ripple);
    }
    const qreal scale = 1 - (0.1 * pose.pressure);
    painter.setOpacity(pose.opacity);
    painter.picture({"hand"}, pose.fingertip + ((QPointF(0.5, 0.5) - fingertipShare) * handSide * scale),
                    handSide, 0, scale);
    painter.restore();
}

} // namespace tercet

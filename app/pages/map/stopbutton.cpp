#include "app/pages/map/stopbutton.h"

#include "app/files/qttext.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/hardmark.h"

#include <QCursor>
#include <QKeyEvent>

namespace tercet {
namespace {

/// From the middle of the disc to the edges of the button, in design units. Stars and the crown stand above
/// it.
constexpr QMarginsF stopReach{54, 94, 54, 62};

} // namespace

StopButton::StopButton(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent) {}

void StopButton::setStop(const Stop& stop)
{
    m_stop = stop;
    QStringList parts{tr("Level %1").arg(stop.number), stop.title, stop.isHard ? hardText() : QString()};
    if (stop.award.solved)
        parts.append(stop.award.stars ? tr("%n star(s)", nullptr, *stop.award.stars) : tr("solved"));
    parts.removeAll(QString());
    setName(listText(parts));
    setAccessibleDescription(stop.isNext     ? tr("The next level")
                             : stop.isFinale ? tr("The chapter's finale")
                                             : QString());
    update();
}

qreal StopButton::radius() const
{
    return m_stop.isNext || m_stop.isFinale ? 41 : 32;
}

qreal StopButton::reachBelow() const
{
    return radius() + (m_stop.isHard ? 14 : 0);
}

void StopButton::standAt(const DesignSpace& space, QPointF center, qreal scale)
{
    QMarginsF reach = stopReach;
    if (!m_stop.isFinale)
        reach.setTop(radius() + 38);
    place({space.unit * scale}, QRectF(center / scale, QSizeF(0, 0)).marginsAdded(reach));
    // Qt does not notice that a widget has moved away from under a resting mouse.
    if (underMouse() && !rect().contains(mapFromGlobal(QCursor::pos())))
        setAttribute(Qt::WA_UnderMouse, false);
}

Tones StopButton::faceTones() const
{
    constexpr int hoverLightness = 112;
    const Tones own = m_stop.isNext         ? tones::green
                      : m_stop.isFinale     ? tones::gold
                      : m_stop.award.solved ? m_stop.accent
                      : m_stop.isHard       ? tones::plum
                                            : tones::slate;
    return underMouse() ? Tones{own.light.lighter(hoverLightness), own.mid.lighter(hoverLightness), own.dark}
                        : own;
}

void StopButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QPointF center(all.center().x(), all.bottom() - stopReach.bottom());
    const qreal rim = radius() + 6;
    const Tones face = faceTones();
    painter.setPen(Qt::NoPen);
    painter.setBrush(tones::rgb(0x12083a, 56));
    painter.drawEllipse(center + QPointF(0, 0.7 * radius()), 1.2 * radius(), 0.55 * radius());
    const QRectF plate = around(center + QPointF(0, 1), 2 * rim, 2 * rim);
    painter.box(plate, rim, tones::cream.light);
    painter.disc(center - QPointF(0, 1), radius(), face);
    painter.text(around(center, 1.6 * radius(), radius()), QString::number(m_stop.number),
                 {.size = 0.86 * radius(), .color = tones::white, .weight = QFont::Black, .edge = face.dark});
    if (showsFocus())
        painter.focusRing(plate.adjusted(-3, -3, 3, 3), rim + 3);
    if (m_stop.isHard)
        paintHardMark(painter, center + QPointF(0, radius() + 4));
    // The keeper stands where a crown or stars would be.
    if (m_stop.isFinale && !m_stop.isNext)
        painter.picture({"crown"}, center - QPointF(0, m_stop.award.solved ? 70 : 58),
                        m_stop.award.solved ? 48 : 60);
    if (m_stop.award.solved)
        paintAwardAbove(painter, center);
}

void StopButton::paintAwardAbove(GamePainter& painter, QPointF center) const
{
    if (!m_stop.award.stars) {
        painter.picture({"tick"}, center + (QPointF(0.8, -0.8) * radius()), 32);
        return;
    }
    // Under a crown they lie on the disc's edge.
    const qreal lift = m_stop.isFinale ? 38 : radius() + 16;
    for (const int side : {-1, 1, 0})
        painter.star(center + QPointF(27 * side, (9 * std::abs(side)) - lift), 33,
                     side + 1 < *m_stop.award.stars, 14 * side);
}

bool StopButton::event(QEvent* event)
{
    const bool isHandled = PaintedButton::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut)
        emit pointedAtChanged();
    return isHandled;
}

void StopButton::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    // Its first click was on what has led to this map, and the second has met a level by chance.
}

void StopButton::keyPressEvent(QKeyEvent* event)
{
    // The arrow keys are the map's.
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        event->ignore();
    else
        PaintedButton::keyPressEvent(event);
}

} // namespace tercet

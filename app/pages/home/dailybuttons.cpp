#include "app/pages/home/dailybuttons.h"

#include "app/pages/home/hometype.h"
#include "app/play/modeui.h"
#include "app/widgets/gamepainter.h"

namespace tercet {

StreakButton::StreakButton(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent)
{
    setName(tr("Daily puzzles"));
}

void StreakButton::setStreak(int days)
{
    m_days = days;
    describe();
}

void StreakButton::setStatus(const QString& status)
{
    m_status = status;
    describe();
}

void StreakButton::describe()
{
    const QString streak =
        m_days > 0 ? tr("%n day(s) in a row", nullptr, m_days) : tr("Win a daily puzzle to start a streak");
    setToolTip(streak);
    setAccessibleDescription(m_status + '\n' + streak);
    update();
}

void StreakButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QRectF body = all.adjusted(3, 3, -3, -3);
    if (underMouse())
        painter.hollow(body);
    const QPointF flame(37, all.center().y() - 1);
    painter.picture({"flame"}, flame, 74);
    if (m_days > 0)
        painter.text(around(flame + QPointF(0, 17), 44, 24), QString::number(m_days),
                     {.size = homeLargeType, .weight = QFont::Black});
    const QRectF line(73, all.center().y() - 26, all.width() - 76, 28);
    painter.text(line, tr("Today"),
                 {.size = homeLargeType, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.text(line.translated(0, 27), m_status,
                 {.size = homeSmallType, .color = tones::softInk, .alignment = Qt::AlignLeft});
    if (showsFocus())
        painter.focusRing(body, 16);
}

DailyButton::DailyButton(const Theme& theme, const ModeUi& mode, QWidget* parent)
    : PaintedButton(theme, parent),
      m_mode(&mode)
{
    setName(tr("Today's %1 puzzle").arg(mode.name()));
    setToolTip(text());
}

void DailyButton::setState(State state)
{
    m_state = state;
    setAccessibleDescription(state == State::Won ? tr("Won") : QString());
    update();
}

void DailyButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    const qreal side = all.width() - 10;
    const QRectF tile = around(all.center(), side, side);
    painter.hollow(tile, 18);
    painter.box(tile.adjusted(7, 7, -7, -7), 14, underMouse() ? tones::indigo.light : tones::indigo.mid);
    painter.setOpacity(m_state == State::BeingMade ? 0.35 : 1);
    painter.picture(m_mode->emblem(), tile.center(), 0.64 * side);
    painter.setOpacity(1);
    if (showsFocus())
        painter.focusRing(tile, 18);
    if (m_state == State::BeingMade)
        painter.text(tile.translated(0, -10), QStringLiteral("\u2026"), {.size = 34, .color = tones::white});
    else if (m_state == State::Won)
        painter.picture({"tick"}, tile.bottomRight() - QPointF(11, 9), 32);
}

} // namespace tercet

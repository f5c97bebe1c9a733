#include "app/pages/calendar/calendarbuttons.h"

#include "app/pages/datetext.h"
#include "app/play/modeui.h"
#include "app/widgets/gamepainter.h"

#include <QKeyEvent>

namespace tercet {

DayButton::DayButton(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent)
{
    setCheckable(true);
}

void DayButton::setDay(QDate day, QDate today, std::vector<DailyResult> results)
{
    m_day = day;
    m_isToday = day == today;
    m_results = std::move(results);
    QStringList lines;
    for (const DailyResult& result : m_results)
        lines.append(result.mode->name() + ": " + result.text());
    setName(DateText::withWeekday(day));
    setAccessibleDescription(lines.join('\n'));
    setEnabled(day <= today);
    update();
}

void DayButton::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void DayButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    constexpr qreal radius = 14;
    const QRectF body = all.adjusted(4, 4, -4, -4);
    const bool isAllWon = !m_results.empty() && std::ranges::all_of(m_results, &DailyResult::isWon);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    if (isAllWon)
        painter.box(body, radius, painter.shading(body, tones::gold.light, tones::gold.mid), tones::gold.dark,
                    1.5);
    else
        painter.hollow(body, radius);
    if (isEnabled() && underMouse())
        painter.box(body, radius, tones::rgb(0xffffff, 80));

    const QRectF number(body.left() + 6, body.top() + 6, 38, 28);
    if (m_isToday)
        painter.box(number, 11, tones::berry.mid, tones::berry.dark, 1.5);
    painter.text(number, QString::number(m_day.day()),
                 {.size = 20, .color = m_isToday ? tones::white : tones::ink, .weight = QFont::Black});
    if (std::ranges::count(m_results, DailyResult::Win::InTime, &DailyResult::win) > 0)
        painter.picture({"flame"}, {body.right() - 20, number.center().y()}, 28);
    if (isEnabled())
        paintResults(painter, {body.left() + 5, body.bottom() - 36, body.width() - 10, 30});
    painter.setOpacity(1);
    if (isChecked())
        painter.box(body, radius, Qt::NoBrush, tones::plum.mid, 5);
    if (showsFocus())
        painter.focusRing(body, radius);
}

void DayButton::paintResults(GamePainter& painter, const QRectF& row) const
{
    const auto count = static_cast<qreal>(m_results.size());
    const qreal step = std::min(row.height() + 1, row.width() / std::max(1.0, count));
    QPointF center = row.center() - QPointF(step * (count - 1) / 2, 0);
    for (const DailyResult& result : m_results) {
        if (result.isWon()) {
            painter.box(around(center, step - 2, step - 2), 8, tones::indigo.mid);
            painter.picture(result.mode->emblem(), center, step - 8);
        } else {
            painter.box(around(center, 10, 10), 5, tones::cream.dark);
        }
        center.rx() += step;
    }
}

PuzzleButton::PuzzleButton(const Theme& theme, const ModeUi& mode, QWidget* parent)
    : PaintedButton(theme, parent),
      m_result{&mode}
{
    setName(tr("Play %1").arg(mode.name()));
}

void PuzzleButton::setResult(DailyResult result, int streak, bool isBeingMade)
{
    m_result = result;
    QString status = result.text();
    if (streak > 0)
        status += '\n' + tr("%n day(s) in a row", nullptr, streak);
    setAccessibleDescription(isBeingMade ? tr("Making the puzzle\u2026") : status);
    update();
}

void PuzzleButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QRectF body = all.adjusted(4, 4, -4, -4);
    painter.hollow(body, 18);
    if (underMouse())
        painter.box(body, 18, tones::rgb(0xffffff, 80));
    const qreal side = std::min(68.0, body.height() - 16);
    const QRectF tile = around({body.left() + 12 + (side / 2), body.center().y() + 1}, side, side);
    painter.box(tile, 14, tones::indigo.mid);
    painter.picture(mode().emblem(), tile.center(), 0.76 * side);
    if (m_result.isWon())
        painter.picture({"tick"}, tile.bottomRight() - QPointF(6, 6), 30);

    const QStringList status = accessibleDescription().split('\n');
    constexpr qreal lineHeight = 23;
    QRectF line(tile.right() + 16,
                body.center().y() - (lineHeight * static_cast<qreal>(status.size() + 1) / 2), 0, lineHeight);
    line.setRight(body.right() - 66);
    painter.text(line.translated(0, -1), mode().name(),
                 {.size = 22, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    for (const QString& words : status) {
        line.translate(0, lineHeight);
        painter.text(
            line, words,
            {.size = 16, .color = tones::softInk, .alignment = Qt::AlignLeft, .weight = QFont::DemiBold});
    }
    const QPointF play(body.right() - 38, body.center().y() - 1);
    painter.disc(play, 25, m_result.isWon() ? tones::blue : tones::green);
    painter.picture({m_result.isWon() ? "glyph-restart" : "glyph-play"}, play, 30);
    if (showsFocus())
        painter.focusRing(body, 18);
}

} // namespace tercet

#include "app/pages/modecard.h"

#include "app/scene/painting.h"
#include "app/scene/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace tercet {

ModeCard::ModeCard(const Theme& theme, const QString& name) : m_theme(&theme)
{
    setText(name);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ModeCard::setProgress(Picture picture, int solved, int total)
{
    m_picture = std::move(picture);
    m_thumbnail = {};
    m_solved = solved;
    m_total = total;
    setAccessibleDescription(tr("%1 of %2 solved").arg(solved).arg(total));
    update();
}

void ModeCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void ModeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(m_theme->color("text"), 2) : QPen(Qt::NoPen));
    painter.setBrush(m_theme->color(underMouse() ? "card" : "panel"));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 16, 16);

    const QRect inner = rect().adjusted(22, 18, -22, -22);
    const QRect board = inner.adjusted(-6, 0, 6, -88);
    if (m_thumbnail.size() != board.size() * devicePixelRatioF())
        m_thumbnail = thumbnail(m_picture, *m_theme, board.size(), devicePixelRatioF());
    painter.drawPixmap(board.topLeft(), m_thumbnail);

    painter.setPen(m_theme->color("muted"));
    painter.drawText(QRect(inner.left(), inner.bottom() - 42, inner.width(), 22), Qt::AlignVCenter,
                     accessibleDescription());
    QFont heading = font();
    heading.setPixelSize(23);
    heading.setBold(true);
    painter.setFont(heading);
    painter.setPen(m_theme->color("text"));
    painter.drawText(QRect(inner.left(), inner.bottom() - 76, inner.width(), 32), Qt::AlignVCenter, text());

    QRectF bar(inner.left(), inner.bottom() - 6, inner.width(), 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme->color("raised"));
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(bar.width() * m_solved / std::max(1, m_total));
    painter.setBrush(m_theme->color(m_solved == m_total ? "good" : "highlight"));
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace tercet

#include "app/widgets/paintedbutton.h"

#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"

#include <QKeyEvent>

namespace tercet {

PaintedButton::PaintedButton(const Theme& theme, QWidget* parent) : QAbstractButton(parent), m_theme(&theme)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void PaintedButton::setName(const QString& name)
{
    setText(shownName(name).replace('&', "&&"));
}

void PaintedButton::place(const DesignSpace& space, const QRectF& units)
{
    m_unit = space.unit;
    space.place(*this, units);
}

void PaintedButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal pressDepth = 2;
    GamePainter painter(this, *m_theme, m_unit);
    if (isDown())
        painter.translate(0, pressDepth);
    paintFace(painter, QRectF({}, QSizeF(size()) / m_unit));
}

void PaintedButton::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        m_isFocusedByKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QAbstractButton::focusInEvent(event);
}

void PaintedButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace tercet

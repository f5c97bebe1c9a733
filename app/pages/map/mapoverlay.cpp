#include "app/pages/map/mapoverlay.h"

#include "app/scene/accessibility.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace tercet {

MapOverlay::MapOverlay(QWidget& map) : QWidget(&map)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleRole(*this, QAccessible::Grouping);
    setGeometry(map.rect());
}

void MapOverlay::open()
{
    show();
    raise();
    setFocus();
}

void MapOverlay::dismiss()
{
    if (isHidden())
        return;
    // Hiding a widget that has the keyboard would pass that on as if by Tab.
    if (QWidget* const focus = focusWidget())
        focus->clearFocus();
    hide();
    deleteLater();
    emit dismissed();
}

void MapOverlay::paintVeil(GamePainter& painter) const
{
    constexpr int veilAlpha = 165;
    painter.box(QRectF({}, DesignSpace::of(*this).size).adjusted(-1, -1, 1, 1), 0,
                tones::rgb(tones::glass.rgb(), veilAlpha));
}

void MapOverlay::keyPressEvent(QKeyEvent* event)
{
    // A key that is still held has led here.
    if (event->isAutoRepeat())
        return;
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (auto* const button = qobject_cast<QAbstractButton*>(focusWidget()); button != nullptr && isEnter)
        button->click();
}

void MapOverlay::mousePressEvent(QMouseEvent* event)
{
    if (!DesignSpace::of(*this).pixels(cardRect()).contains(event->pos()))
        dismiss();
}

void MapOverlay::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    // Its first click has opened the overlay, and the second must not dismiss it.
}

bool MapOverlay::focusNextPrevChild(bool next)
{
    const QList<QAbstractButton*> buttons = findChildren<QAbstractButton*>();
    const qsizetype at =
        std::max<qsizetype>(0, buttons.indexOf(qobject_cast<QAbstractButton*>(focusWidget())));
    buttons[(at + (next ? 1 : buttons.size() - 1)) % buttons.size()]->setFocus(next ? Qt::TabFocusReason
                                                                                    : Qt::BacktabFocusReason);
    return true;
}

} // namespace tercet

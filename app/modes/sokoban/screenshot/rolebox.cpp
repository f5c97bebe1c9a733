#include "app/modes/sokoban/screenshot/rolebox.h"

#include <QWheelEvent>

namespace tercet::sokoban::screenshot {

RoleBox::RoleBox()
{
    addItems({tr("Keeper"), tr("Keeper on goal"), tr("Box"), tr("Box on goal"), tr("Goal"), tr("Floor"),
              tr("Wall"), tr("Outside")});
    setFocusPolicy(Qt::StrongFocus);
}

void RoleBox::focusInEvent(QFocusEvent* event)
{
    QComboBox::focusInEvent(event);
    emit focused();
}

void RoleBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace tercet::sokoban::screenshot

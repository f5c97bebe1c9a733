#include "app/scene/boardinput.h"

#include <QKeyEvent>

namespace tercet {

std::optional<Direction> arrowDirection(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_Left: return Direction::Left;
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    default: return std::nullopt;
    }
}

} // namespace tercet

#pragma once

#include "core/base/cell.h"

#include <QPointF>

class QKeyEvent;

namespace tercet {

/// What the view hands to whoever controls the board. Places are in cells.
class BoardInput {
public:
    virtual ~BoardInput() = default;

    /// With the left button. The second click of a double click is a press like any other.
    virtual void pressed(QPointF place) = 0;
    /// Returns whether it takes the right button, which otherwise pans.
    virtual bool rightPressed(QPointF /*place*/) { return false; }
    /// With or without the button; empty when the pointer leaves the view.
    virtual void pointerMoved(std::optional<QPointF> place) = 0;
    virtual void released(QPointF /*place*/) {}
    /// One notch of the wheel, up or down.
    virtual void scrolled(Direction /*direction*/) {}
    /// Returns whether it took the key.
    virtual bool keyPressed(const QKeyEvent& event) = 0;
};

/// The direction of an arrow key that is pressed without Ctrl, Alt or Meta.
[[nodiscard]] std::optional<Direction> arrowDirection(const QKeyEvent& event);

} // namespace tercet

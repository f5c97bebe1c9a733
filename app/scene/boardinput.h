#pragma once

#include "core/base/cell.h"

#include <QPointF>

class QKeyEvent;

namespace tercet {

/// The input that the view passes to whoever controls the board. Positions are in cells, from the board's
/// top left corner.
class BoardInput {
public:
    virtual ~BoardInput() = default;

    /// The left button went down. The second click of a double click is a press like any other.
    virtual void pressed(QPointF position) = 0;
    /// The right button went down. Returns whether it was used; if not, dragging pans the view.
    virtual bool rightPressed(QPointF /*position*/) { return false; }
    /// Comes with or without a button held. Empty when the pointer leaves the view.
    virtual void pointerMoved(std::optional<QPointF> position) = 0;
    virtual void released(QPointF /*position*/) {}
    /// One notch of the wheel, up or down.
    virtual void scrolled(Direction /*direction*/) {}
    /// Returns whether the key was used.
    virtual bool keyPressed(const QKeyEvent& event) = 0;
};

/// The direction of an arrow key that is pressed without Ctrl, Alt or Meta.
[[nodiscard]] std::optional<Direction> arrowDirection(const QKeyEvent& event);

} // namespace tercet

#pragma once

#include "core/base/cell.h"

#include <QPointF>

namespace tercet {

/// What a command may want to know about the key that ran it.
struct KeyPress {
    bool withShift = false;
    /// Whether the key is being held down.
    bool isRepeat = false;
};

/// The input that the view passes to whoever controls the board. Positions are in cells, from the board's
/// top left corner. Keys other than Esc arrive as commands.
class BoardInput {
public:
    virtual ~BoardInput() = default;

    /// The left button went down. The second click of a double click is a press like any other.
    virtual void pressed(QPointF position) = 0;
    /// The right button went down. Returns whether it was used; if not, dragging pans the view.
    virtual bool rightPressed(QPointF /*position*/) { return false; }
    /// Comes with or without a button held. Empty when the pointer leaves the view.
    virtual void pointerMoved(std::optional<QPointF> /*position*/) {}
    virtual void released(QPointF /*position*/) {}
    /// One notch of the wheel, up or down.
    virtual void scrolled(Direction /*direction*/) {}
    /// Esc was pressed. Returns whether there was a selection or the like to drop.
    virtual bool cancel() { return false; }
};

} // namespace tercet

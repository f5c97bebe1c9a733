#pragma once

#include "app/play/adviser.h"
#include "app/scene/boardinput.h"

namespace tercet {

/// Turns input into moves, and owns the marks on the stage.
class Controls : public QObject, public BoardInput {
    Q_OBJECT

public:
    /// Called after the presenter and the adviser have heard of the change.
    virtual void follow(BoardChange /*change*/) {}
    /// One of the four direction keys, as the player has bound them.
    virtual void steer(Direction /*direction*/, KeyPress /*press*/) {}
    /// The key that chooses a tile, or Enter. Returns whether it was used.
    virtual bool confirm() { return false; }
    /// What a cell of the stage holds, for screen readers.
    [[nodiscard]] virtual QString cellText(Cell /*cell*/) const { return {}; }

signals:
    /// Something has changed that the mode's commands or their buttons depend on.
    void changed();
};

} // namespace tercet

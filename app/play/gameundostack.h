#pragma once

#include "core/game/history.h"

#include <QUndoStack>

namespace tercet {

class Attempt;

/// An attempt's undo steps as a QUndoStack. The attempt's history is the real record: the stack holds only
/// the steps near the present position, and is refilled at its ends, because a command for every step of a
/// very long game would take hundreds of megabytes.
class GameUndoStack : public QUndoStack {
public:
    GameUndoStack();

    /// Null empties the stack.
    void setAttempt(Attempt* attempt);

private:
    class Step;

    void pushStep();
    void rebuild();
    void refill();

    Attempt* m_attempt = nullptr;
    /// Where the attempt stood when the stack last agreed with it.
    HistoryPosition m_position;
    /// While this is set, the stack is catching up with the attempt, and its commands must not move that.
    bool m_isFollowing = false;
    /// While this is set, a command is moving the attempt, and the stack must not be rebuilt under it.
    bool m_isLeading = false;
};

} // namespace tercet

#pragma once

#include "app/storage/savedattempt.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUndoStack>

namespace tercet {

/// A game on the play page, being played or watched. Everything else observes it.
class Attempt : public QObject {
    Q_OBJECT

public:
    enum class Role : std::uint8_t { Playing, Watching };

    Attempt(SavedAttempt saved, Role role);

    /// A new game, with the level's seed or else a fresh one.
    [[nodiscard]] static SavedAttempt fresh(const LevelPtr& level, Variant variant);

    [[nodiscard]] Role role() const { return m_role; }
    [[nodiscard]] const History& history() const { return m_history; }
    [[nodiscard]] const Game& game() const { return m_history.game(); }
    [[nodiscard]] const Level& level() const { return *m_history.level(); }
    [[nodiscard]] const AttemptInfo& info() const { return m_info; }
    [[nodiscard]] bool acceptsMoves() const
    {
        return m_role == Role::Playing && game().status() == Status::Playing;
    }

    /// Plays the player's own moves, as one undo step. Returns whether any was played.
    bool play(std::span<const Move> moves);
    bool play(Move move) { return play({&move, 1}); }

    [[nodiscard]] const QUndoStack& undoStack() const { return m_stack; }
    /// False in the player's own game against the clock: it has no undo, seeking, bookmarks or slots.
    [[nodiscard]] bool canRewind() const { return m_role == Role::Watching || !game().isTimed(); }
    [[nodiscard]] bool canUndo() const
    {
        return canRewind() && m_history.before(m_history.position()).has_value();
    }
    [[nodiscard]] bool canRedo() const
    {
        return canRewind() && m_history.after(m_history.position()).has_value();
    }
    void undo();
    void redo();
    /// Goes to any move of the present branch, even within an undo step, without animation.
    void seek(int cursor);
    /// Plays the next move of the present branch again, with animation.
    void stepForward();

    [[nodiscard]] bool canRestart() const;
    void restart();
    /// Leaves the present branch for another; undo comes back.
    Result<void> begin(Branch branch, int cursor);
    /// Has the observers draw the same state anew.
    void redraw() { emit jumped(); }

    void addHelp(Help help);
    void addBookmark(const QString& name);
    Result<void> goToBookmark(int index);
    void setBookmarks(std::vector<Bookmark> bookmarks);

    /// The clock runs while the player is here and a game with moves is under way.
    void setPlayerPresent(bool present);
    [[nodiscard]] std::chrono::milliseconds clock() const;
    /// Brings the history's clock up to date, as saving it needs.
    void recordTime();

signals:
    /// The moves from `cursor` up to the present one have just been played.
    void advanced(int cursor);
    /// The state is another one, and not by playing.
    void jumped();
    /// After either of those, and after any other change worth saving.
    void changed();
    /// Before `advanced`, if the moves are the player's own and new.
    void played(int cursor);
    /// A move of the player's own ended the game. Undo, redo and seeking never do this.
    void finished();
    void clockTicked();
    void playerLeft();

private:
    class Step;

    void arriveAt(HistoryPosition position, bool animated);
    void rebuildStack();
    void pushStep(HistoryPosition from, HistoryPosition to);
    void refillStack();
    void updateClock();

    History m_history;
    AttemptInfo m_info;
    Role m_role;
    /// Holds a command for each undo step near the present one, and is refilled from the history
    /// at its ends: a command for every step of a very long game would take hundreds of megabytes.
    QUndoStack m_stack;
    bool m_building = false;
    bool m_present = false;
    QElapsedTimer m_sinceRecorded;
    QTimer m_tick;
};

} // namespace tercet

#pragma once

#include "app/session/foreignmoves.h"
#include "app/storage/savedattempt.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tercet {

/// A game that is being played or watched: its history, its clock and its bookmarks. Whatever shows, saves or
/// scores the game observes this.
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

    /// False in the player's own game against the clock: it has no undo, seeking, bookmarks or named saves.
    [[nodiscard]] bool canRewind() const { return m_role == Role::Watching || !game().isTimed(); }
    [[nodiscard]] bool canUndo() const { return canRewind() && m_history.cursor() > 0; }
    [[nodiscard]] bool canRedo() const
    {
        return canRewind() && m_history.cursor() < m_history.branch().length();
    }
    /// The window calls these two through its QUndoStack.
    void undo();
    void redo();
    /// Goes to any move of the present branch, even within an undo step, without animation.
    void seek(int cursor);
    /// Plays the next move of the present branch again, with animation.
    void stepForward();

    [[nodiscard]] bool canRestart() const;
    void restart();
    /// Starts again with this deal, even if no move has been made.
    void restartWith(Seed seed) { begin({.seed = seed}, 0); }
    /// Each of these two starts a new branch, which keeps the game as it was. They fail, changing
    /// nothing, if a move is illegal. `adopt` marks the branch as helped; `load` is for a game that the
    /// player saved, which has its own marks.
    Result<void> adopt(const ForeignMoves& foreign);
    Result<void> load(const SavedAttempt& saved);

    /// The game that the player left for this one if `direction` is -1, or came back from if it is 1.
    [[nodiscard]] bool hasOtherGame(int direction) const;
    void goToOtherGame(int direction);
    /// How often the player has moved since they left a game that was under way, as by a restart. Empty if
    /// the present game did not begin so.
    [[nodiscard]] std::optional<int> stepsSinceLeaving() const { return m_stepsSinceLeaving; }

    /// Whether the present branch came from the solver, and the player has made no move in it.
    [[nodiscard]] bool showsSolversGame() const { return m_history.branch().isOnShow; }
    /// Goes from there to where the player asked for the solver.
    void returnToOwnGame();
    /// The history to save, if that is not the whole: the solver's game is only on show, and a game that was
    /// finished with other people's moves does not end the player's own.
    [[nodiscard]] std::optional<History> ownHistory() const;
    /// Has the observers draw the same state anew.
    void redraw() { emit jumped(); }

    void addHelp(Help help);
    /// A review counts as a hint. A finished game stays as it was, until the player goes back into it.
    void noteReview();
    /// For moves that the player made in another game: what they were told there counts here too.
    void inheritHelp(HelpSet help);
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
    /// After `jumped` and `changed`, if foreign moves caused them.
    void adopted(tercet::MoveSource source);
    void clockTicked();
    void playerLeft();

private:
    Result<void> begin(Branch branch, int cursor);
    void enter(int branch);
    void arriveAt(int cursor, bool animated);
    /// The latest branch, up to the present one, that is the player's own to go on with.
    [[nodiscard]] int ownBranch() const;
    void updateClock();
    /// Comes before anything that leaves the present position.
    void chargeReview();

    History m_history;
    AttemptInfo m_info;
    Role m_role;
    std::optional<int> m_stepsSinceLeaving;
    bool m_present = false;
    bool m_hasUnchargedReview = false;
    QElapsedTimer m_sinceRecorded;
    QTimer m_tick;
};

} // namespace tercet

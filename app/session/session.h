#pragma once

#include "app/session/attempt.h"
#include "app/session/nextgame.h"
#include "app/session/solutions.h"

#include <QDate>

namespace tercet {

class Autosaver;
struct NamedSave;

/// A game that is in no pack: a daily puzzle, a random level, or a variant with a board of its own.
struct SideGame {
    LevelPtr level;
    Variant variant = Variant::plain;
    std::optional<StoredGame> proof;

    /// The first level of a pack that a generator has made.
    [[nodiscard]] static SideGame generated(const Pack& pack);
};

/// Owns the game that is open, saves and scores it, and decides what comes next. It has no widgets: the pages
/// observe its signals. A failure goes to the notices, and leaves the open game as it was.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Profile& profile, Notices& notices);
    ~Session() override;

    /// Null until something has been opened.
    [[nodiscard]] Attempt* attempt() const { return m_attempt.get(); }
    [[nodiscard]] const PackLevel& packLevel() const { return m_packLevel; }
    [[nodiscard]] bool isTestPlay() const { return m_isTestPlay; }
    /// Whether the open level may have hints, the solver and a review.
    [[nodiscard]] bool allowsHints() const { return m_allowsHints; }
    /// What a replay that is being watched says about itself.
    [[nodiscard]] const Claims& claims() const { return m_claims; }
    [[nodiscard]] Solutions solutions() const { return {*m_profile, *m_notices}; }
    /// These three need an attempt. `way` is the game to share: a replay whole, and the player's own as far
    /// as it stands.
    [[nodiscard]] LevelTitle title() const;
    [[nodiscard]] QString guidance() const;
    [[nodiscard]] Way way() const;
    /// The open level with the games that prove it, for the editor. It needs an attempt.
    [[nodiscard]] Draft levelToEdit() const;

    /// Resumes the level's game in progress, if there is one. Returns false for an unplayable level.
    bool play(const PackLevel& packLevel, Variant variant = Variant::plain);
    void play(const SideGame& game);
    /// A win of it counts towards the streak.
    void playDaily(const SideGame& game, QDate day);
    /// The editor's test play, which is neither saved nor scored.
    void testPlay(const LevelPtr& level, Variant variant = Variant::plain);
    /// A win of a test play becomes a proof by itself only if all its moves are the author's. This has any
    /// other kept too, under a name that says so.
    void keepHelpedProof();
    /// The open level, in another variant.
    void switchTo(Variant variant);
    void watch(const Way& way);

    /// Opens the player's own game of the moves' level and variant, and has it adopt them.
    void adopt(const ForeignMoves& foreign);
    /// Adopts the replay that is being watched, as far as it has been played.
    void takeOver();

    /// Saves the open game under a name, over the save with that `id` unless it is empty.
    void saveNamed(const QString& id, const QString& name);
    void removeNamed(const QString& id);
    void load(const NamedSave& saved);

    /// The next playable level of the pack if `direction` is 1, or the previous one if it is -1.
    [[nodiscard]] std::optional<PackLevel> neighbor(int direction) const;
    void playNeighbor(int direction);

    [[nodiscard]] std::optional<NextGame> nextGame();
    void continueGame();

    /// Saves the open game now, rather than shortly.
    void save();
    void close();
    /// Opens a bundled level again from the library, which has its words in the present language.
    void reloadLevel();

signals:
    /// Whatever observes the attempt must let go of it now.
    void aboutToClose();
    /// There is a new attempt.
    void attemptChanged();
    /// The player has asked for the attempt, which may have been open already, and should now see it.
    void opened();
    /// After `opened`, for a replay that should start to play.
    void replayOpened();
    /// `name` is empty for the author's own win.
    void testPlayWon(const tercet::Record& win, const QString& name);

private:
    [[nodiscard]] PackLevel findInPacks(const Level& level, const LevelRef& hint = {}) const;
    void open(SavedAttempt saved, Attempt::Role role, PackLevel packLevel, const Claims& claims = {});
    /// Opens the game in progress, or a new one.
    void openOwn(const LevelPtr& level, Variant variant, const PackLevel& packLevel,
                 const std::optional<StoredGame>& proof = {});
    /// The same for a level that came with a replay or a save.
    void openOwnCopy(const LevelPtr& level, Variant variant, const LevelRef& hint);
    /// Copies the game in progress of the record's level to a named save. Returns the name, if it did.
    [[nodiscard]] std::optional<QString> keepOwnGame(const Record& record);
    void scoreFinishedGame();
    /// Keeps the game that the solver has just handed over among the solutions, if it is the best known.
    void keepSolversGame();

    Profile* m_profile;
    Notices* m_notices;
    bool m_isTestPlay = false;
    bool m_allowsHints = true;
    PackLevel m_packLevel;
    Claims m_claims;
    std::unique_ptr<Attempt> m_attempt;
    std::unique_ptr<Autosaver> m_autosaver;
};

} // namespace tercet

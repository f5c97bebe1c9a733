#pragma once

#include "app/session/packlevel.h"
#include "app/storage/scoreentry.h"
#include "core/catalog/way.h"

namespace tercet {

class Notices;
class Profile;

/// The present player's solutions: their wins, and the games that were imported for a level. A failure is
/// told to the player.
class Solutions {
public:
    Solutions(Profile& profile, Notices& notices) : m_profile(&profile), m_notices(&notices) {}

    /// Those that are scored with games of `variant`, oldest first. They include those of the level's turned
    /// and mirrored twins.
    [[nodiscard]] std::vector<ScoreEntry> of(const Level& level, Variant variant) const;
    /// The moves of an entry, from this list or from the scores.
    [[nodiscard]] std::optional<Way> replayOf(const ScoreEntry& entry) const;
    /// The same, as they are played on `level`, for an entry that `of` gave for it.
    [[nodiscard]] std::optional<Way> replayOf(const ScoreEntry& entry, const LevelPtr& level) const;
    /// A copy of the pack in which each level also holds the player's solutions.
    [[nodiscard]] Pack addedTo(const OpenPack& pack) const;

    /// Keeps a win by the solver. It is no score of the player's, and earns nothing.
    void keepSolversWin(const Record& win, const LevelTitle& title, const QString& name) const;
    void rename(const ScoreEntry& entry, const QString& name) const;
    /// A game that the player played stays among their scores.
    void remove(const ScoreEntry& entry) const;

private:
    Profile* m_profile;
    Notices* m_notices;
};

/// A game as a pack file holds it. Without a name it is headed by its result.
[[nodiscard]] StoredGame storedGame(const Record& record, const QString& name);

} // namespace tercet

#pragma once

#include "app/storage/savedattempt.h"

#include <QDateTime>
#include <QDir>

namespace tercet {

class StorageErrors;
class StorageThread;

/// A game that was saved under a name.
struct NamedSave {
    QString id;
    QString name;
    QDateTime date;
    SavedAttempt attempt;
};

/// One player's saved games: the game in progress of each level and variant, and the named saves.
/// Failures are reported to the storage thread's errors.
class Saves {
public:
    /// `scoresPath` is the score database, which takes over a game once it is finished.
    Saves(const QString& playerFolder, QString scoresPath, StorageThread& storage);

    /// The game in progress as it was last stored, whether or not that has reached the disk. For `level`,
    /// see `decodeAttempt`.
    [[nodiscard]] std::optional<SavedAttempt> load(const LevelId& id, Variant variant,
                                                   const LevelPtr& level = nullptr) const;
    [[nodiscard]] bool has(const LevelId& id, Variant variant) const;
    /// The levels that have a plain game in progress on the disk.
    [[nodiscard]] std::vector<LevelId> levelsInProgress() const;
    /// What is new since the game was last stored or loaded.
    enum class Change : std::uint8_t { Game, ClockOnly };
    /// Queues the write of a game in progress. Of a finished or untouched game, only the bookmarks are kept.
    /// A game that another copy of the program has saved there meanwhile becomes a named save.
    void store(const History& history, const AttemptInfo& info, Change change = Change::Game);

    /// Newest first, whether or not they have reached the disk.
    [[nodiscard]] std::vector<NamedSave> namedSaves() const;
    /// Makes a new save if `id` is empty. `onTried` is told whether the first try to write it succeeded.
    void storeNamed(const QString& id, const QString& name, const History& history, const AttemptInfo& info,
                    const std::function<void(bool)>& onTried = {});
    void removeNamed(const QString& id);

private:
    [[nodiscard]] QString progressPath(const LevelId& id, Variant variant) const;
    [[nodiscard]] IniValues presentValues(const QString& path) const;
    [[nodiscard]] QString nextStamp();

    QDir m_folder;
    QString m_scoresPath;
    StorageThread* m_storage;
    /// A save is stamped "WRITER-COUNT", by which copies of the game tell their saves from each other's.
    QString m_writerId = QUuid::createUuid().toString(QUuid::Id128);
    int m_writeCount = 0;
};

/// Keeps a game from another window or computer, which is about to lose its place to the player's own, as
/// a named save. One `source` has one such save for each level. Returns false if it was there already.
[[nodiscard]] Result<bool> storeConflictingSave(const QDir& playerFolder, IniValues values,
                                                const QString& source, const QString& name,
                                                StorageErrors& errors);

} // namespace tercet

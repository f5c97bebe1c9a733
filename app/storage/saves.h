#pragma once

#include "app/storage/savedattempt.h"

#include <QDateTime>
#include <QDir>

namespace tercet {

class StorageErrors;

/// A game that was saved under a name.
struct NamedSave {
    QString id;
    QString name;
    QDateTime date;
    SavedAttempt attempt;
};

/// One player's saved games: the game in progress of each level and variant, and the named slots.
/// Failures go to `errors`, and the methods that write say whether they did.
class Saves {
public:
    Saves(const QString& folder, StorageErrors& errors);

    [[nodiscard]] std::optional<SavedAttempt> load(const LevelId& id, Variant variant,
                                                   const LevelPtr& level = nullptr) const;
    [[nodiscard]] bool has(const LevelId& id, Variant variant) const;
    /// A finished or untouched game is not in progress: of it, only the bookmarks are kept. A game that
    /// another copy of the program has saved there meanwhile becomes a named slot.
    bool store(const History& history, const AttemptInfo& info);
    /// While scores wait to be written, the save from before a game's end is all that is left of it.
    void holdFinished(bool holds) { m_holdsFinished = holds; }
    /// Keeps a save from elsewhere as a slot, the same one for the same `source`. Returns whether that was
    /// news.
    [[nodiscard]] Result<bool> storeConflicting(IniValues values, const QString& source,
                                                const QString& name) const;
    [[nodiscard]] StorageErrors& errors() const { return *m_errors; }

    /// Newest first.
    [[nodiscard]] std::vector<NamedSave> namedSaves() const;
    /// Makes a new slot if `id` is empty.
    bool storeNamed(const QString& id, const QString& name, const History& history, const AttemptInfo& info);
    bool removeNamed(const QString& id);

private:
    [[nodiscard]] QString progressPath(const LevelId& id, Variant variant) const;
    [[nodiscard]] QString slotPath(const QString& id) const;
    [[nodiscard]] std::optional<SavedAttempt> read(const QString& path, const LevelPtr& level,
                                                   IniValues& values) const;

    [[nodiscard]] IniValues stamped(IniValues values);

    QDir m_folder;
    StorageErrors* m_errors;
    QString m_writer = QUuid::createUuid().toString(QUuid::Id128);
    int m_writes = 0;
    bool m_holdsFinished = false;
};

} // namespace tercet

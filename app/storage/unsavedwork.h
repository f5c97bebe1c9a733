#pragma once

#include "core/game/pack.h"

#include <QString>

#include <memory>
#include <optional>

class QLockFile;

namespace tercet {

class StorageThread;

/// A pack as it stands in the editor.
struct EditedPack {
    Pack pack;
    /// The index of the level on show.
    int current = 0;
    /// The pack in the library that it is saved as, and the digest of what that held when it was opened or
    /// last saved. Both are empty before the first save.
    QString packId;
    QByteArray digest;
    /// Empty, or for each level the games that an edit has broken. See EditorDocument.
    std::vector<std::vector<StoredGame>> brokenGames;
};

/// The editor's recovery file: changes that have not been saved, kept so that they outlive a crash.
///
/// Each running copy of the game holds a lock on its own file. A file without a living owner is an orphan.
class UnsavedWork {
public:
    UnsavedWork(QString folder, StorageThread& storage);
    Q_DISABLE_COPY_MOVE(UnsavedWork)

    /// Queues a write of the recovery file.
    void keep(const EditedPack& work);
    /// Queues its removal.
    void discard();

    [[nodiscard]] bool hasOrphan() const;
    /// Takes an orphan over. From then on it is the file that `keep` and `discard` act on.
    [[nodiscard]] std::optional<EditedPack> adoptOrphan();

private:
    [[nodiscard]] QStringList otherIds() const;
    [[nodiscard]] std::shared_ptr<QLockFile> makeLock(const QString& id) const;
    [[nodiscard]] QString pathOf(const QString& id) const { return m_folder + '/' + id + ".ini"; }

    QString m_folder;
    StorageThread* m_storage;
    /// Empty while there is no recovery file.
    QString m_id;
    /// Shared with the pending writes, so that it is held until the last of them has run.
    std::shared_ptr<QLockFile> m_lock;
};

} // namespace tercet

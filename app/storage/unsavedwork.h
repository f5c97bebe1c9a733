#pragma once

#include "core/game/pack.h"

#include <QString>

#include <memory>

class QLockFile;

namespace tercet {

class StorageErrors;

/// A pack in the editor.
struct EditedPack {
    Pack pack;
    /// The level on show.
    int current = 0;
    /// Of the pack in the library that it is saved as, and a hash of what that held. Empty until then.
    QString packId;
    QByteArray digest;
};

/// The editor's copy of changes that have not been saved, which outlives a crash.
class UnsavedWork {
public:
    UnsavedWork(QString folder, StorageErrors& errors);
    ~UnsavedWork();
    Q_DISABLE_COPY_MOVE(UnsavedWork)

    bool keep(const EditedPack& work);
    void discard();

    /// Whether a copy of the game that is no longer running has left any.
    [[nodiscard]] bool hasOrphan() const;
    /// Takes one over. From then on it is the one that `keep` and `discard` act on.
    [[nodiscard]] std::optional<EditedPack> adoptOrphan();

private:
    [[nodiscard]] QStringList otherIds() const;
    [[nodiscard]] std::unique_ptr<QLockFile> claim(const QString& id) const;
    [[nodiscard]] QString pathOf(const QString& id) const { return m_folder + '/' + id + ".ini"; }

    QString m_folder;
    StorageErrors* m_errors;
    QString m_id;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace tercet

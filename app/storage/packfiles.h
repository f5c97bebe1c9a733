#pragma once

#include "app/storage/openpack.h"

#include <QDir>
#include <QHash>

#include <functional>
#include <future>

namespace tercet {

class StorageThread;

/// The SHA-256 of a pack's bytes, in hexadecimal.
[[nodiscard]] QByteArray packDigest(const QByteArray& bytes);
/// All but the id and the date.
[[nodiscard]] PackInfo packInfoOf(const Source& source);

/// The library's folder. A pack has three files there: its copy, the backup of that, and an INI file that
/// says what the copy should be. Readers see the pending writes.
class PackFiles {
public:
    PackFiles(const QString& folder, StorageThread& storage);

    /// Of the packs of which any file is left, in no order.
    [[nodiscard]] std::vector<PackInfo> readInfos();
    /// Has the storage thread begin the work of the next `readInfos`, which must come before any pack is
    /// changed.
    void readAhead();
    /// Has the next `readInfos` be quick, after many packs have changed.
    void refreshListCache() const;
    [[nodiscard]] QString copyPath(const QString& id) const { return m_folder.filePath(id + ".pack"); }

    /// Empty if there is no such pack, or nothing of it can be read, which is reported.
    [[nodiscard]] std::optional<PackInfo> readInfo(const QString& id) const;
    /// A copy that is damaged or missing is restored, from its backup or from the file that was opened, and
    /// the player is told. If neither is good, this gives what is left of the copy.
    [[nodiscard]] Result<QByteArray> readCopy(const PackInfo& info);
    /// Gives the copy as it is, or as it will be. Any thread may call the function, also after this object is
    /// gone.
    [[nodiscard]] std::function<Result<QByteArray>()> copyReader(const QString& id) const;
    /// Whether the copy has yet to reach the disk.
    [[nodiscard]] bool isPending(const QString& id) const;
    /// Whether the copy holds just these bytes.
    [[nodiscard]] bool holds(const QString& id, const QByteArray& bytes) const;
    /// The digest of the copy as it is now; empty if there is none.
    [[nodiscard]] QByteArray digestOnDisk(const QString& id) const;

    /// These three queue their writes.
    void store(const PackInfo& info, const QByteArray& bytes);
    void storeInfo(const PackInfo& info);
    void remove(const QString& id);
    /// Queues one try to store a pack from the editor. That fails with ChangedOnDisk unless the copy is still
    /// the one with the digest `before`. `done` is called on this thread.
    void replace(const PackInfo& info, const QByteArray& bytes, const QByteArray& before,
                 const std::function<void(const Result<void>&)>& done);

private:
    /// What the folder holds on the disk.
    struct Listing {
        /// Of the packs of which any file is left.
        QStringList ids;
        QHash<QString, PackInfo> cachedInfos;

        [[nodiscard]] static Listing of(const QString& folder);
    };

    [[nodiscard]] QString infoPath(const QString& id) const { return m_folder.filePath(id + ".ini"); }
    [[nodiscard]] Result<QByteArray> presentCopy(const QString& id) const;
    /// It follows the write of the INI file, which follows that of the copy.
    void storeBackup(const QString& id, const QByteArray& bytes);

    QDir m_folder;
    StorageThread* m_storage;
    std::future<Listing> m_readAhead;
};

} // namespace tercet

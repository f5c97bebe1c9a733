#pragma once

#include "app/storage/openpack.h"

#include <QDir>
#include <QHash>
#include <QObject>

namespace tercet {

class StorageErrors;

/// The packs in level select: the bundled ones, and copies of those that the player has opened,
/// and those that they have made.
class Library : public QObject {
    Q_OBJECT

public:
    Library(const QString& bundledFolder, const QString& folder, StorageErrors& errors);

    /// Bundled packs first, then the others as they were added.
    [[nodiscard]] const std::vector<PackInfo>& packs();
    /// Their words are in the player's language.
    [[nodiscard]] const std::vector<OpenPackPtr>& bundled();
    /// Forgets what it has read, as is needed after a change of language.
    void reload();
    /// Null if there is no such pack, or its copy cannot be read, which is reported.
    [[nodiscard]] OpenPackPtr open(const QString& id);

    /// Copies a pack in, or updates the one that it is a version of. If the copy cannot be
    /// written, that is reported and the pack stays until the game quits.
    OpenPackPtr add(Source source);
    /// Stores a pack from the editor, as a new one if `id` is empty. It fails with ChangedOnDisk unless the
    /// file is still the one with that digest.
    [[nodiscard]] Result<OpenPackPtr> save(const Pack& pack, const QString& id, const QByteArray& digest);
    /// Of the file as it is now; empty if there is none.
    [[nodiscard]] QByteArray digestOnDisk(const QString& id) const;
    /// Reads the copy again with another encoding or rule set.
    [[nodiscard]] Result<OpenPackPtr> reread(const QString& id, const ReadOptions& options);
    /// Removes the copy. Progress belongs to the levels, and stays.
    void remove(const QString& id);

signals:
    void changed();

private:
    [[nodiscard]] std::optional<PackInfo> readInfo(const QString& id) const;
    [[nodiscard]] const PackInfo* find(const QString& id);
    [[nodiscard]] const PackInfo* earlierVersionOf(const PackInfo& now, const Pack& pack);
    [[nodiscard]] Result<Source> readCopy(const QString& id, const ReadOptions& options) const;
    [[nodiscard]] Result<void> write(const PackInfo& info, const QByteArray& bytes) const;
    void writePending();
    OpenPackPtr keep(const PackInfo& info, Source source);
    OpenPackPtr list(const PackInfo& info, Document document);
    [[nodiscard]] QString copyPath(const QString& id) const { return m_folder.filePath(id + ".pack"); }
    [[nodiscard]] QString infoPath(const QString& id) const { return m_folder.filePath(id + ".ini"); }

    QString m_bundledFolder;
    QDir m_folder;
    StorageErrors* m_errors;
    std::vector<OpenPackPtr> m_bundled;
    /// Listed when it is first asked for, which is not at the start.
    std::vector<PackInfo> m_packs;
    bool m_listed = false;
    std::vector<std::pair<PackInfo, QByteArray>> m_pending;
    QHash<QString, OpenPackPtr> m_open;
};

} // namespace tercet

#pragma once

#include "app/storage/packfiles.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace tercet {

/// The packs in level select: the bundled ones, copies of the files that the player has opened, and the
/// player's own packs from the editor.
class Library : public QObject {
    Q_OBJECT

public:
    /// Reads one pack with the given options. It may be called on any thread, and outlive the library.
    using Reader = std::function<Result<Source>(const ReadOptions&)>;

    Library(const QString& bundledFolder, const QString& folder, StorageThread& storage);

    /// Bundled packs first, then the others as they were added. Of several copies of one file, such as two
    /// profiles leave when one is copied over the other, it has the first.
    [[nodiscard]] const std::vector<PackInfo>& packs();
    /// The id under which `packs` has this pack.
    [[nodiscard]] QString listedId(const QString& id);
    /// The journeys first. Their titles and notes are in the player's language.
    [[nodiscard]] const std::vector<OpenPackPtr>& bundled();
    /// The bundled pack that has this title in some language, or null.
    [[nodiscard]] OpenPackPtr bundledTitled(const QString& title);
    /// Forgets what it has read, as is needed after a change of language.
    void reload();
    /// Null if there is no such pack, or its copy cannot be read, which is reported.
    [[nodiscard]] OpenPackPtr open(const QString& id);

    /// Queues a copy of the pack, or an update of the one that it is a version of. It can be opened at
    /// once, also if the copy cannot be written.
    OpenPackPtr add(Source source);
    /// Has the storage thread try once to store a pack from the editor, as a new one if `id` is empty. That
    /// fails with ChangedOnDisk unless the file is still the one with that digest.
    void save(const Pack& pack, const QString& id, const QByteArray& digest,
              const std::function<void(const Result<OpenPackPtr>&)>& done);
    /// The digest of a pack's file as it is now; empty if there is none.
    [[nodiscard]] QByteArray digestOnDisk(const QString& id) const { return m_files.digestOnDisk(id); }
    /// Reads from the bytes that the player opened: those of the copy, or the files of a folder.
    [[nodiscard]] Reader readerOf(const QString& id);
    /// Reads a pack again with another encoding or rule set, and remembers those.
    [[nodiscard]] Result<OpenPackPtr> reread(const QString& id, const ReadOptions& options);
    /// Removes the copy. Progress belongs to the levels, and stays.
    void remove(const QString& id);

    /// Restores each copy that is damaged or missing, as opening it would.
    void repairAll();
    /// Whether a pack is made of just these bytes. If its copy is damaged, they replace it.
    bool recognise(const QByteArray& bytes);

signals:
    void changed();

private:
    [[nodiscard]] const PackInfo* find(const QString& id);
    [[nodiscard]] const PackInfo* earlierVersionOf(const PackInfo& now, const Pack& pack);
    /// Stores the bytes if the copy has others. They must be what `info` describes.
    void mend(const PackInfo& info, const QByteArray& bytes);
    /// Queues the write of a copy, and registers the pack.
    OpenPackPtr storeCopy(const PackInfo& info, Source source);
    /// Puts a pack into the list and among the open ones.
    OpenPackPtr registerPack(const PackInfo& info, Source source);

    QString m_bundledFolder;
    PackFiles m_files;
    StorageThread* m_storage;
    std::vector<OpenPackPtr> m_bundled;
    /// By id, as their files have them.
    QHash<QString, std::string> m_englishTitles;
    /// Listed when it is first asked for, which keeps the folder out of start-up.
    std::vector<PackInfo> m_packs;
    bool m_listed = false;
    /// For each further copy of a listed pack, the id of the listed one.
    QHash<QString, QString> m_duplicates;
    QHash<QString, OpenPackPtr> m_open;
};

} // namespace tercet

#pragma once

#include "app/storage/packfiles.h"

#include <QHash>
#include <QObject>
#include <QSet>

#include <functional>

namespace tercet {

class LibraryIndex;

inline constexpr Phrase inboxTitle = phrase("Library", "Inbox");

/// The packs in level select: the bundled ones, copies of the files that the player has opened, and the
/// player's own packs from the editor and the clipboard.
class Library : public QObject {
    Q_OBJECT

public:
    /// Reads one pack with the given options. It may be called on any thread, and outlive the library.
    using Reader = std::function<Result<Source>(const ReadOptions&)>;
    /// The same with the pack's own options, but it repairs and reports nothing.
    using Loader = std::function<Result<OpenPackPtr>()>;

    /// What became of a pack that was put on a shelf.
    struct Shelved {
        enum class As : std::uint8_t { New, Update, Known };

        PackInfo info;
        As as = As::New;
    };

    Library(const QString& bundledFolder, const QString& folder, StorageThread& storage);
    ~Library() override;

    /// Bundled packs first, then the others as they were added. Of several copies of one file, such as two
    /// profiles leave when one is copied over the other, it has the first.
    [[nodiscard]] const std::vector<PackInfo>& packs();
    /// Lets another thread list the packs while the window is made. It is for a start that will need them.
    void readAhead() { m_files.readAhead(); }
    /// Null if there is no such pack. The pointer lasts until the library changes.
    [[nodiscard]] const PackInfo* find(const QString& id);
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
    [[nodiscard]] Loader loaderOf(const PackInfo& info);
    [[nodiscard]] LibraryIndex& index();

    /// Queues a copy of the pack, or an update of the one that it is a version of. It can be opened at
    /// once, also if the copy cannot be written.
    OpenPackPtr add(Source source);
    /// The same for one of many: it goes into the folder `shelf` of the tree, and is not kept in memory. Call
    /// `finishShelving` after the last.
    Shelved shelve(Source source, const QString& shelf);
    void finishShelving();
    /// Whether the pack's copy has yet to reach the disk.
    [[nodiscard]] bool isPending(const QString& id) const { return m_files.isPending(id); }
    /// The mode's pack of pasted levels, as it is on the disk now. Null if it has none that can be read.
    [[nodiscard]] OpenPackPtr inbox(const Mode& mode);
    /// Queues the inbox with that id, or a new one if it is empty. An older one becomes an ordinary pack.
    [[nodiscard]] Result<OpenPackPtr> storeInbox(const Pack& pack, const QString& id);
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
    /// Gives a pack another title in the library. Its file keeps its own, to which an empty title goes back.
    void rename(const QString& id, const QString& title);
    /// Moves packs to other folders of the tree. It takes the new shelf of each id.
    void reshelve(const QHash<QString, QString>& shelves);
    /// Removes the copies. Progress belongs to the levels, and stays.
    void remove(const QStringList& ids);

    /// Restores each copy that is damaged or missing, as opening it would.
    void repairAll();
    /// Whether a pack is made of just these bytes. If its copy is damaged, they replace it.
    bool recognise(const QByteArray& bytes);

signals:
    void changed();

private:
    [[nodiscard]] const PackInfo* earlierVersionOf(const PackInfo& now, const Pack& pack, bool onAnyShelf);
    /// Queues the copy and lists it, unless it is there already.
    Shelved file(Source& source, const QString& shelf, bool onAnyShelf);
    /// Lets go of packs that nothing else uses, if many are open.
    void closeUnused();
    /// Stores the bytes if the copy has others. They must be what `info` describes.
    void mend(const PackInfo& info, const QByteArray& bytes);
    /// Queues the write of a copy, and registers the pack.
    OpenPackPtr storeCopy(const PackInfo& info, Source source);
    /// Puts a pack into the list, or in place of the one with its id.
    void list(const PackInfo& info);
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
    /// The packs that have come since the last `finishShelving`.
    QSet<QString> m_shelved;
    QString m_indexPath;
    std::unique_ptr<LibraryIndex> m_index;
};

} // namespace tercet

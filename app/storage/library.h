#pragma once

#include "app/storage/openpack.h"

#include <QDir>
#include <QHash>
#include <QObject>

namespace tercet {

class Troubles;

/// The packs in level select: the bundled ones, and copies of those that the player has opened.
class Library : public QObject {
    Q_OBJECT

public:
    Library(const QString& bundledFolder, const QString& folder, Troubles& troubles);

    /// Bundled packs first, then the others as they were added.
    [[nodiscard]] const std::vector<PackInfo>& packs() const { return m_packs; }
    /// Null if there is no such pack, or its copy cannot be read, which is reported.
    [[nodiscard]] OpenPackPtr open(const QString& id);

    /// Copies a pack in, or updates the one that it is a version of. If the copy cannot be
    /// written, that is reported and the pack stays until the game quits.
    OpenPackPtr add(Source source);
    /// Reads the copy again with another encoding or rule set.
    [[nodiscard]] Result<OpenPackPtr> reread(const QString& id, const ReadOptions& options);
    /// Removes the copy. Progress belongs to the levels, and stays.
    void remove(const QString& id);

signals:
    void changed();

private:
    void listBundled(const QString& folder);
    void listCopies();
    [[nodiscard]] const PackInfo* find(const QString& id) const;
    [[nodiscard]] const PackInfo* earlierVersionOf(const PackInfo& now, const Pack& pack);
    [[nodiscard]] Result<Source> readCopy(const QString& id, const ReadOptions& options) const;
    OpenPackPtr keep(const PackInfo& info, Source source);
    [[nodiscard]] QString copyPath(const QString& id) const { return m_folder.filePath(id + ".pack"); }
    [[nodiscard]] QString infoPath(const QString& id) const { return m_folder.filePath(id + ".ini"); }

    QDir m_folder;
    Troubles* m_troubles;
    std::vector<PackInfo> m_packs;
    QHash<QString, OpenPackPtr> m_open;
};

} // namespace tercet

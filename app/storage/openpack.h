#pragma once

#include "app/files/source.h"

#include <set>

namespace tercet {

/// What level select knows of a pack without reading it.
struct PackInfo {
    QString id;
    const Mode* mode = nullptr;
    QString title;
    int levelCount = 0;
    bool bundled = false;
    /// The path that it was opened from; empty for a pack that was pasted, made here or bundled.
    QString origin;
    /// The SHA-256 of its copy, in hexadecimal.
    QByteArray digest;
    ReadOptions options;
    /// When it was first opened, in ISO 8601.
    QString added;
    /// Whether it was read from a folder. Its copy is then decoded already, and `options` are for the folder.
    bool isFolder = false;
    /// Where it stands in the library's tree: the names of its folders, joined by '/'. Empty at the top.
    QString shelf;
    /// The title in its file, if the player has given it another; else empty.
    QString fileTitle;
    /// Whether pasted levels are added to it.
    bool isInbox = false;

    /// Whether it was made here, in the editor or by pasting, and the library has the only copy.
    [[nodiscard]] bool isOwn() const { return id.startsWith("own-"); }
    /// Whether it is its mode's main bundled pack.
    [[nodiscard]] bool isJourney() const;
    /// Whether it stands in that folder of the tree, or in one inside it.
    [[nodiscard]] bool isUnder(const QString& folder) const;
};

/// A pack that has been read. Its levels are checked when they are asked for.
class OpenPack {
public:
    OpenPack(PackInfo info, Source source);

    [[nodiscard]] const PackInfo& info() const { return m_info; }
    [[nodiscard]] const Pack& pack() const { return m_pack; }
    /// The rules that it can be read under; none if its file names them.
    [[nodiscard]] std::vector<std::string> ruleNames() const
    {
        return m_reader != nullptr ? m_reader->ruleNames : std::vector<std::string>{};
    }
    /// The encoding that its file was read in. Empty for a folder.
    [[nodiscard]] const QByteArray& encoding() const { return m_encoding; }
    [[nodiscard]] int size() const { return m_pack.size(); }

    /// The level, or why it is unplayable. The error names the file that the player opened.
    [[nodiscard]] Result<LevelPtr> level(int index) const;
    /// Its text is empty for an unplayable level.
    [[nodiscard]] const LevelId& idAt(int index) const;
    /// Finds a level by its id. The index `hint` is tried first, which saves checking the others.
    [[nodiscard]] std::optional<int> indexOf(const LevelId& id, int hint = 0) const;

private:
    PackInfo m_info;
    const PackReader* m_reader;
    QByteArray m_encoding;
    Pack m_pack;
    mutable std::vector<std::optional<LevelId>> m_ids;
};

/// Of a pack that is too much work to check, it gives the first part.
[[nodiscard]] std::set<LevelId> playableLevelsOf(const Pack& pack);

using OpenPackPtr = std::shared_ptr<const OpenPack>;

} // namespace tercet

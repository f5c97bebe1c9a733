#pragma once

#include "core/catalog/document.h"

#include <QByteArray>
#include <QString>

namespace tercet {

struct Member;

struct ReadOptions {
    /// Empty to have `decodeText` find it.
    QByteArray encoding;
    /// The rule set of bare collapse grids; empty for the default.
    std::string gridRules;
    /// As `--legend` takes it; empty for a file in the usual symbols.
    std::string legend;
    /// To be stored with a copy of the file. A copy that was stored without one has version 1.
    int readerVersion = newestReaderVersion;

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

/// A document, and what it was read from. All its errors and warnings name their file.
struct Source {
    Document document;
    /// Empty for text from the clipboard.
    QString path;
    /// The file as it was, undecoded, or the only file of an archive. For a folder, all its levels as one
    /// .tercet pack in UTF-8.
    QByteArray bytes;
    ReadOptions options;
    /// The encoding that was used. Empty for a folder, whose files may differ.
    QByteArray encoding;
    /// An archive of several files counts as a folder.
    bool isFolder = false;
};

/// Reads a file, or all the files in a folder or an archive, at any depth, as one pack.
[[nodiscard]] Result<Source> readSource(const QString& path, const ReadOptions& options = {});
/// The same with less memory, for a caller that stores no copy of the file: `bytes` stays empty.
[[nodiscard]] Result<Source> readSourceWithoutBytes(const QString& path, const ReadOptions& options);

/// Reads some of the files of a folder or an archive as one pack. `path` stands for that folder.
[[nodiscard]] Result<Source> readMembers(std::span<const Member> members, const QString& path,
                                         const ReadOptions& options);

/// Reads bytes that are in memory. `name` stands for the file in messages.
[[nodiscard]] Result<Source> readSource(const QByteArray& bytes, const QString& name,
                                        const ReadOptions& options);

/// Reads text that is decoded already, whatever encoding it claims. Its `bytes` and `options` read back the
/// same.
[[nodiscard]] Result<Source> readSourceText(const QString& text, const QString& name,
                                            ReadOptions options = {});

/// A file as UTF-8 with LF line ends.
[[nodiscard]] Result<std::string> readText(const QString& path, const QByteArray& encoding = {});

/// Writes a pack in the format that the ending of `path` names, and returns what that had no place for.
[[nodiscard]] Result<Warnings> writePackFile(const QString& path, const Pack& pack);

} // namespace tercet

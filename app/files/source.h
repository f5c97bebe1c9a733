#pragma once

#include "core/catalog/document.h"

#include <QByteArray>
#include <QString>

namespace tercet {

struct ReadOptions {
    /// Empty to have `decodeText` find it.
    QByteArray encoding;
    /// The rule set of bare collapse grids; empty for the default.
    std::string gridRules;

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

/// A document, and what it was read from. All its errors and warnings name their file.
struct Source {
    Document document;
    /// Empty for text from the clipboard.
    QString path;
    /// The file as it was, undecoded. For a folder, all its levels as one .tercet pack in UTF-8.
    QByteArray bytes;
    ReadOptions options;
    /// The encoding that was used. Empty for a folder, whose files may differ.
    QByteArray encoding;
    bool isFolder = false;
};

/// Reads a file, or all the files in a folder as one pack.
[[nodiscard]] Result<Source> readSource(const QString& path, const ReadOptions& options = {});
/// The same with less memory, for a caller that stores no copy of the file: `bytes` stays empty.
[[nodiscard]] Result<Source> readSourceWithoutBytes(const QString& path, const ReadOptions& options);

/// Reads bytes that are in memory. `name` stands for the file in messages.
[[nodiscard]] Result<Source> readSource(const QByteArray& bytes, const QString& name,
                                        const ReadOptions& options);

/// A file as UTF-8 with LF line ends.
[[nodiscard]] Result<std::string> readText(const QString& path, const QByteArray& encoding = {});

/// Writes a pack in the format that the ending of `path` names, and returns what that had no place for.
[[nodiscard]] Result<Warnings> writePackFile(const QString& path, const Pack& pack);

} // namespace tercet

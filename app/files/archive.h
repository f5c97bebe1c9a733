#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QStringList>

// ZIP, gzip and tar, unpacked in memory by libarchive. No path of an archive ever reaches the disk.
namespace tercet {

/// As many of a file's first bytes as `isArchive` needs.
inline constexpr int archiveSignatureBytes = 263;

[[nodiscard]] bool isArchive(const QByteArray& start);
/// "RAR" or the like for an archive of a kind that is not read, and else empty.
[[nodiscard]] std::string_view unreadArchiveKind(const QByteArray& start);

/// Whether a file or a folder of this name is hidden, or a system's own litter.
[[nodiscard]] bool isHiddenName(const QString& name);

struct PackedFile {
    /// Its folders and its name. Empty for the archive itself: the content of a gzip file, or damage that is
    /// no single file's.
    QStringList path;
    Result<QByteArray> bytes;
};

/// The files of an archive and of the archives in it, in no order, without links and hidden files. A file
/// that is damaged or encrypted has an error for its bytes. The whole fails if it is past a limit.
[[nodiscard]] Result<std::vector<PackedFile>> unpackArchive(const QByteArray& bytes);

} // namespace tercet

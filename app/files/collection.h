#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <functional>

// A collection is a folder or an archive: anything that holds files.
namespace tercet {

/// One file of a collection.
struct Member {
    /// Within the collection, with '/' between its parts, and never with "..". An archive in it is a part
    /// like a folder, and the content of "a.xsb.gz" is "a.xsb".
    QString path;
    /// What messages call it.
    QString name;
    /// Where it is on disk. Empty inside an archive.
    QString file;
    /// The error names the file. It may be that of a folder or an archive in the collection.
    Result<QByteArray> bytes;
    /// From 0.
    int index = 0;
    /// Of all the members. It grows when an archive in a folder is entered.
    int count = 0;
};

/// Whether it is a folder or, by its content, a ZIP, gzip or tar file.
[[nodiscard]] bool isCollection(const QString& path);

/// Visits the files at any depth, in the natural order of their paths ("2" before "10"), until `visit`
/// returns false. Hidden files are left out. A folder's files are read one at a time, and an archive is
/// unpacked at once within the limit of a file. Fails only if the collection as a whole cannot be read. Any
/// thread may call it.
[[nodiscard]] Result<void> forEachMember(const QString& path,
                                         const std::function<bool(const Member&)>& visit);

} // namespace tercet

#include "app/storage/packlistcache.h"

#include "app/storage/cachefile.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace tercet {
namespace {

constexpr const char* packListKind = "pack-list-1";

/// The size of a file and its time in milliseconds.
using FileStamp = std::pair<qint64, qint64>;
using StampedValues = QHash<QString, std::pair<FileStamp, IniValues>>;

QString packListPath(const QString& folder)
{
    return folder + "/list.cache";
}

FileStamp stampOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

StampedValues readUnchanged(const QString& folder)
{
    QDataStream stream(readCache(packListPath(folder), packListKind));
    stream.setVersion(QDataStream::Qt_6_0);
    StampedValues entries;
    stream >> entries;
    entries.removeIf([&](StampedValues::iterator entry) {
        return entry->first != stampOf(folder + '/' + entry.key() + ".ini");
    });
    return entries;
}

} // namespace

QHash<QString, IniValues> readPackListCache(const QString& folder)
{
    const StampedValues entries = readUnchanged(folder);
    QHash<QString, IniValues> values;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        values.insert(entry.key(), entry->second);
    return values;
}

void refreshPackListCache(const QString& folder)
{
    StampedValues entries = readUnchanged(folder);
    for (const QString& id : iniNamesIn(folder)) {
        if (entries.contains(id))
            continue;
        const QString path = folder + '/' + id + ".ini";
        const FileStamp stamp = stampOf(path);
        if (const Result<IniValues> values = readIniAsItIs(path))
            entries.insert(id, {stamp, *values});
    }
    QByteArray contents;
    QDataStream stream(&contents, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << entries;
    writeCache(packListPath(folder), packListKind, contents);
}

} // namespace tercet

#include "app/storage/cachefile.h"

#include "app/files/bytes.h"
#include "app/files/fileaccess.h"

#include <QCryptographicHash>

namespace tercet {
namespace {

QByteArray cacheHeader(const QByteArray& kind, const QByteArray& contents)
{
    return kind + ' ' + QCryptographicHash::hash(contents, QCryptographicHash::Md5).toHex() + '\n';
}

} // namespace

QByteArray readCache(const QString& path, const QByteArray& kind)
{
    // A large library's may be past the limit of `readBytes`.
    QFile file(path);
    if (!file.exists() || !openFile(file, QIODevice::ReadOnly))
        return {};
    const QByteArray header = file.readLine(cacheHeader(kind, {}).size() + 1);
    const QByteArray contents = file.readAll();
    return header == cacheHeader(kind, contents) ? contents : QByteArray();
}

void writeCache(const QString& path, const QByteArray& kind, const QByteArray& contents)
{
    std::ignore = writeWithFolder(path, cacheHeader(kind, contents) + contents);
}

} // namespace tercet

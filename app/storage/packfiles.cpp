#include "app/storage/packfiles.h"

#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/packlistcache.h"
#include "app/storage/storagethread.h"
#include "app/storage/writelock.h"
#include "core/catalog/modes.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>

namespace tercet {
namespace {

IniValues encodeInfo(const PackInfo& info)
{
    IniValues values{{"mode", toQt(info.mode->name())},
                     {"title", info.title},
                     {"levels", QString::number(info.levelCount)},
                     {"origin", info.origin},
                     {"digest", info.digest},
                     {"encoding", info.options.encoding},
                     {"rules", toQt(info.options.gridRules)},
                     {"reader", QString::number(info.options.readerVersion)},
                     {"added", info.added}};
    if (info.isFolder)
        values["folder"] = "true";
    if (info.isInbox)
        values["inbox"] = "true";
    for (const auto& [key, value] : {std::pair{"legend", toQt(info.options.legend)},
                                     {"shelf", info.shelf},
                                     {"fileTitle", info.fileTitle}}) {
        if (!value.isEmpty())
            values[key] = value;
    }
    return values;
}

/// Empty unless the values name a mode.
std::optional<PackInfo> decodeInfo(const QString& id, const IniValues& values)
{
    const Result<const Mode*> mode = modeNamed(values["mode"].toStdString());
    if (!mode)
        return std::nullopt;
    return PackInfo{.id = id,
                    .mode = *mode,
                    .title = values["title"],
                    .levelCount = values["levels"].toInt(),
                    .origin = values["origin"],
                    .digest = values["digest"].toLatin1(),
                    .options = {.encoding = values["encoding"].toLatin1(),
                                .gridRules = values["rules"].toStdString(),
                                .legend = values["legend"].toStdString(),
                                .readerVersion = values.value("reader", "1").toInt()},
                    .added = values["added"],
                    .isFolder = values["folder"] == "true",
                    .shelf = values["shelf"],
                    .fileTitle = values["fileTitle"],
                    .isInbox = values["inbox"] == "true"};
}

bool isIntact(const PackInfo& info, const QByteArray& bytes)
{
    if (packDigest(bytes) == info.digest)
        return true;
    // Another program may have saved a pack of the player's own. Its JSON would show a cut.
    if (!info.isOwn())
        return false;
    const Result<Source> source = readSource(bytes, {}, {});
    return source ? source->document.format == Format::Tercet : isFromNewerVersion(source.error());
}

Result<QByteArray> readOrigin(const PackInfo& info)
{
    if (!QFileInfo(info.origin).isDir())
        return QFileInfo(info.origin).isFile() ? readBytes(info.origin) : fail(ErrorCode::Missing);
    return readSource(info.origin, info.options).map([](const Source& source) { return source.bytes; });
}

} // namespace

QByteArray packDigest(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

PackInfo packInfoOf(const Source& source)
{
    const Pack& pack = source.document.pack;
    const QFileInfo file(source.path);
    QString title = oneLine(pack.about.title);
    if (title.isEmpty())
        title = oneLine(source.path.isEmpty() ? pack.levels.front().about.title
                                              : file.completeBaseName().toStdString());
    return {.mode = pack.mode,
            .title = title.isEmpty() ? QCoreApplication::translate("Library", "Pasted levels") : title,
            .levelCount = pack.size(),
            .origin = source.path.isEmpty() ? QString() : file.absoluteFilePath(),
            .digest = packDigest(source.bytes),
            .options = source.options,
            .isFolder = source.isFolder};
}

PackFiles::PackFiles(const QString& folder, StorageThread& storage) : m_folder(folder), m_storage(&storage) {}

PackFiles::Listing PackFiles::Listing::of(const QString& folder)
{
    Listing listing;
    const QHash<QString, IniValues> cache = readPackListCache(folder);
    for (auto values = cache.begin(); values != cache.end(); ++values) {
        if (const std::optional<PackInfo> info = decodeInfo(values.key(), *values))
            listing.cachedInfos.insert(values.key(), *info);
    }
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QString name = files.nextFileInfo().fileName();
        if (name.endsWith(u".pack") || name.endsWith(u".pack.bak") || name.endsWith(u".ini"))
            listing.ids.append(name.left(name.indexOf('.')));
    }
    listing.ids.removeDuplicates();
    listing.ids.sort();
    return listing;
}

void PackFiles::readAhead()
{
    const auto task = std::make_shared<std::packaged_task<Listing()>>(
        [folder = m_folder.path()] { return Listing::of(folder); });
    m_readAhead = task->get_future();
    m_storage->append({m_folder.filePath("read-ahead"), [task] {
                           (*task)();
                           return Result<void>();
                       }});
}

std::vector<PackInfo> PackFiles::readInfos()
{
    // Fewer files than this are read before anyone would notice.
    constexpr int maxUncached = 20;
    // The pending ones are asked for first, so that one which reaches the disk meanwhile is not missed.
    const std::map<QString, std::any> pending = m_storage->pendingFiles();
    auto [ids, cache] = m_readAhead.valid() ? m_readAhead.get() : Listing::of(m_folder.path());
    for (const auto& [path, contents] : pending) {
        const QString id = QFileInfo(path).baseName();
        cache.remove(id);
        if (path == copyPath(id) && !ids.contains(id))
            ids.append(id);
    }

    std::vector<PackInfo> infos;
    int uncached = 0;
    for (const QString& id : std::as_const(ids)) {
        const bool isCached = cache.contains(id);
        uncached += isCached ? 0 : 1;
        if (std::optional<PackInfo> info = isCached ? cache.take(id) : readInfo(id))
            infos.push_back(std::move(*info));
    }
    if (uncached > maxUncached)
        refreshListCache();
    return infos;
}

void PackFiles::refreshListCache() const
{
    m_storage->replace({m_folder.path(), [folder = m_folder.path()] {
                            refreshPackListCache(folder);
                            return Result<void>();
                        }});
}

std::function<Result<QByteArray>()> PackFiles::copyReader(const QString& id) const
{
    return [path = copyPath(id), pending = m_storage->pendingContents<QByteArray>(copyPath(id))] {
        return pending ? Result<QByteArray>(*pending) : readBytes(path);
    };
}

Result<QByteArray> PackFiles::presentCopy(const QString& id) const
{
    return copyReader(id)();
}

bool PackFiles::isPending(const QString& id) const
{
    return m_storage->pendingContents<QByteArray>(copyPath(id)).has_value();
}

std::optional<PackInfo> PackFiles::readInfo(const QString& id) const
{
    // A pending removal has no bytes.
    if (const std::optional<QByteArray> copy = m_storage->pendingContents<QByteArray>(copyPath(id));
        copy && copy->isEmpty())
        return std::nullopt;
    const std::optional<IniValues> pending = m_storage->pendingContents<IniValues>(infoPath(id));
    const Result<IniValues> found = pending ? *pending : readIni(infoPath(id), m_storage->errors());
    if (!found)
        return std::nullopt;
    if (std::optional<PackInfo> info = decodeInfo(id, *found))
        return info;

    // The INI file is lost, and what it said can be worked out from the copy, unless that is a part of its
    // backup.
    const QByteArray copy = presentCopy(id).value_or(QByteArray());
    const QByteArray backup = readBytes(backupPath(copyPath(id))).value_or(QByteArray());
    if (copy.isEmpty() && backup.isEmpty())
        return std::nullopt;
    const QByteArray& bytes = backup.startsWith(copy) ? backup : copy;
    Result<Source> source = readSource(bytes, copyPath(id), {});
    if (!source)
        source = readSource(bytes, copyPath(id), {.readerVersion = 1});
    if (!m_storage->errors().check(source))
        return std::nullopt;
    PackInfo info = packInfoOf(*source);
    info.id = id;
    return info;
}

Result<QByteArray> PackFiles::readCopy(const PackInfo& info)
{
    const QString path = copyPath(info.id);
    const Result<QByteArray> copy = presentCopy(info.id);
    if (copy && isIntact(info, *copy)) {
        // The first release kept backups only of the editor's packs.
        if (!QFile::exists(backupPath(path)) && QFileInfo(m_folder.path()).isWritable())
            storeBackup(info.id, *copy);
        return copy;
    }
    if (!copy && QFile::exists(path))
        return copy;

    Error restored = makeError(ErrorCode::Restored);
    Result<QByteArray> good = readBytes(backupPath(path));
    if (!good || !isIntact(info, *good)) {
        restored =
            makeError(ErrorCode::RestoredFromOrigin, QDir::toNativeSeparators(info.origin).toStdString());
        good = readOrigin(info);
    }
    if (!good || !isIntact(info, *good))
        return copy ? copy : fail(makeError(ErrorCode::PackLost), placeOfFile(info.title));
    const Error cause = copy ? setAside(path) : makeError(ErrorCode::Missing).at(placeOfFile(path));
    m_storage->errors().report({cause, restored.at(placeOfFile(info.title))});
    store(info, *good);
    return good;
}

bool PackFiles::holds(const QString& id, const QByteArray& bytes) const
{
    return presentCopy(id) == bytes;
}

QByteArray PackFiles::digestOnDisk(const QString& id) const
{
    return readBytes(copyPath(id)).map(packDigest).value_or(QByteArray());
}

void PackFiles::store(const PackInfo& info, const QByteArray& bytes)
{
    const QString path = copyPath(info.id);
    m_storage->replace({.path = path,
                        .run = [path, bytes] { return writeWithFolder(path, bytes); },
                        .contents = bytes,
                        .stake = info.origin.isEmpty() ? Stake::Pack : Stake::Nothing});
    storeInfo(info);
    storeBackup(info.id, bytes);
}

void PackFiles::storeInfo(const PackInfo& info)
{
    const QString path = infoPath(info.id);
    const IniValues values = encodeInfo(info);
    m_storage->replace({path, [path, values] { return writeIni(path, values); }, values, copyPath(info.id)});
}

void PackFiles::storeBackup(const QString& id, const QByteArray& bytes)
{
    const QString path = backupPath(copyPath(id));
    m_storage->replace(
        {.path = path, .run = [path, bytes] { return writeWithFolder(path, bytes); }, .after = infoPath(id)});
}

void PackFiles::remove(const QString& id)
{
    const QString copy = copyPath(id);
    const QString ini = infoPath(id);
    // Writes of the other two files that are still pending would bring the pack back.
    for (const QString& path : {ini, backupPath(copy)})
        m_storage->replace({path, [] { return Result<void>(); }});
    const auto removeFiles = [copy, ini] {
        return removeIni(ini).map([&] {
            QFile::remove(backupPath(copy));
            QFile::remove(copy);
        });
    };
    m_storage->replace({copy, removeFiles, QByteArray()});
}

void PackFiles::replace(const PackInfo& info, const QByteArray& bytes, const QByteArray& before,
                        const std::function<void(const Result<void>&)>& done)
{
    const QString path = copyPath(info.id);
    const auto writeCopy = [=, this]() -> Result<void> {
        if (const QByteArray onDisk = digestOnDisk(info.id);
            !onDisk.isEmpty() && onDisk != before && onDisk != info.digest)
            return fail(makeError(ErrorCode::ChangedOnDisk), placeOfFile(path));
        return writeWithFolder(path, bytes);
    };
    const auto tryOnce = [=, this] {
        const Result<void> written = withWriteLock(path, writeCopy);
        if (written) {
            storeInfo(info);
            storeBackup(info.id, bytes);
        }
        m_storage->post([done, written] { done(written); });
        return Result<void>();
    };
    m_storage->replace({.path = path, .run = tryOnce, .stake = Stake::EditorWork});
}

} // namespace tercet

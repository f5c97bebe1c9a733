#include "app/storage/library.h"

#include "app/files/bytes.h"
#include "app/files/checkedwrite.h"
#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/storagethread.h"
#include "app/storage/writelock.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>

#include <algorithm>
#include <set>

namespace tercet {
namespace {

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Translates a text of a bundled pack. A number at its end, as in "Frost 3", is kept as it is.
void translate(std::string& text)
{
    const std::size_t end = text.find_last_not_of(" 0123456789") + 1;
    if (end > 0)
        text = QCoreApplication::translate("Levels", text.substr(0, end).c_str()).toStdString() +
               text.substr(end);
}

void translate(Pack& pack)
{
    translate(pack.about.title);
    translate(pack.about.notes);
    for (Draft& draft : pack.levels) {
        for (std::string* const text : {&draft.about.title, &draft.chapter, &draft.guidance})
            translate(*text);
    }
}

PackInfo infoOf(const Source& source)
{
    const Pack& pack = source.document.pack;
    const QFileInfo file(source.path);
    QString title = oneLine(pack.about.title);
    if (title.isEmpty())
        title = oneLine(source.path.isEmpty() ? pack.levels.front().about.title
                                              : file.completeBaseName().toStdString());
    return {.mode = pack.mode,
            .title = title.isEmpty() ? Library::tr("Pasted levels") : title,
            .levelCount = pack.size(),
            .origin = source.path.isEmpty() ? QString() : file.absoluteFilePath(),
            .digest = digestOf(source.bytes),
            .options = source.options,
            .isFolder = source.isFolder};
}

IniValues encodeInfo(const PackInfo& info)
{
    IniValues values{{"mode", toQt(info.mode->name())},
                     {"title", info.title},
                     {"levels", QString::number(info.levelCount)},
                     {"origin", info.origin},
                     {"digest", info.digest},
                     {"encoding", info.options.encoding},
                     {"rules", toQt(info.options.gridRules)},
                     {"added", info.added}};
    if (info.isFolder)
        values["folder"] = "true";
    return values;
}

Result<void> writeCopy(const QString& path, const QByteArray& bytes)
{
    return makeFolderFor(path).and_then([&] { return writeBytes(path, viewOf(bytes)); });
}

/// Whether `pack` has more than half of the levels of `earlier`.
bool holdsMostOf(const Pack& pack, const OpenPack& earlier)
{
    std::set<LevelId> ids;
    for (int index = 0; index < pack.size(); ++index) {
        if (const Result<LevelPtr> level = checkLevel(pack, index))
            ids.insert((*level)->id());
    }
    int shared = 0;
    for (int index = 0; index < earlier.size(); ++index)
        shared += ids.contains(earlier.idAt(index)) ? 1 : 0;
    return 2 * shared > earlier.size();
}

} // namespace

Library::Library(const QString& bundledFolder, const QString& folder, StorageThread& storage)
    : m_bundledFolder(bundledFolder),
      m_folder(folder),
      m_storage(&storage)
{
}

void Library::reload()
{
    for (const OpenPackPtr& pack : std::exchange(m_bundled, {}))
        m_open.remove(pack->info().id);
    // A pack whose copy is still pending cannot be listed from the disk.
    std::erase_if(m_packs, [this](const PackInfo& info) {
        return !m_storage->pendingContents<QByteArray>(copyPath(info.id));
    });
    m_listed = false;
}

const std::vector<OpenPackPtr>& Library::bundled()
{
    if (!m_bundled.empty() || m_bundledFolder.isEmpty())
        return m_bundled;
    for (const QFileInfo& file : QDir(m_bundledFolder).entryInfoList({"*.tercet"}, QDir::Files, QDir::Name)) {
        Result<Source> source = readSource(file.filePath());
        if (!m_storage->errors().check(source))
            continue;
        translate(source->document.pack);
        PackInfo info = infoOf(*source);
        info.id = "bundled-" + file.completeBaseName();
        info.bundled = true;
        info.origin.clear();
        m_bundled.push_back(std::make_shared<OpenPack>(info, std::move(*source)));
        m_open.insert(info.id, m_bundled.back());
    }
    return m_bundled;
}

std::optional<PackInfo> Library::readInfo(const QString& id) const
{
    const Result<IniValues> found = readIni(infoPath(id), m_storage->errors());
    if (!found)
        return std::nullopt;
    const IniValues& values = *found;
    if (const Result<const Mode*> mode = modeNamed(values["mode"].toStdString())) {
        return PackInfo{.id = id,
                        .mode = *mode,
                        .title = values["title"],
                        .levelCount = values["levels"].toInt(),
                        .origin = values["origin"],
                        .digest = values["digest"].toLatin1(),
                        .options = {values["encoding"].toLatin1(), values["rules"].toStdString()},
                        .added = values["added"],
                        .isFolder = values["folder"] == "true"};
    }
    // The INI file is lost, and what it said can be worked out from the copy.
    const Result<Source> source = readCopy(id, {});
    if (!m_storage->errors().check(source))
        return std::nullopt;
    PackInfo info = infoOf(*source);
    info.id = id;
    return info;
}

const std::vector<PackInfo>& Library::packs()
{
    if (std::exchange(m_listed, true))
        return m_packs;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.pack"}, QDir::Files)) {
        const QString id = file.completeBaseName();
        if (!hasCopy(id) || std::ranges::count(m_packs, id, &PackInfo::id) > 0)
            continue;
        if (const std::optional<PackInfo> info = readInfo(id))
            m_packs.push_back(*info);
    }
    for (const OpenPackPtr& pack : bundled())
        m_packs.push_back(pack->info());
    std::ranges::stable_sort(m_packs, {},
                             [](const PackInfo& info) { return std::pair(!info.bundled, info.added); });
    return m_packs;
}

const PackInfo* Library::find(const QString& id)
{
    const auto found = std::ranges::find(packs(), id, &PackInfo::id);
    return found == packs().end() ? nullptr : &*found;
}

bool Library::hasCopy(const QString& id) const
{
    // A pending removal has no bytes.
    const std::optional<QByteArray> pending = m_storage->pendingContents<QByteArray>(copyPath(id));
    return pending ? !pending->isEmpty() : QFile::exists(copyPath(id));
}

Result<QByteArray> Library::bytesOfCopy(const QString& id) const
{
    const std::optional<QByteArray> pending = m_storage->pendingContents<QByteArray>(copyPath(id));
    return pending ? Result<QByteArray>(*pending) : readBytes(copyPath(id));
}

Result<Source> Library::readCopy(const QString& id, const ReadOptions& options) const
{
    const QString path = copyPath(id);
    const auto parse = [&](const QByteArray& bytes) { return readSource(bytes, path, options); };
    const Result<Source> source = bytesOfCopy(id).and_then(parse);
    const bool isDamaged =
        source ? source->document.format != Format::Tercet
               : !isFromNewerVersion(source.error()) && source.error().code != ErrorCode::CannotRead;
    if (!PackInfo{id}.isOwn() || !isDamaged)
        return source;

    const Result<Source> backup = readBytes(backupPath(path)).and_then(parse);
    if (!backup)
        return source;
    const Error aside = setAside(path);
    StorageErrors& errors = m_storage->errors();
    errors.report({aside, makeError(ErrorCode::Restored).at(placeOfFile(path))});
    if (aside.code == ErrorCode::SetAside)
        errors.check(m_storage->call([&] { return writeBytes(path, viewOf(backup->bytes)); }));
    return backup;
}

OpenPackPtr Library::open(const QString& id)
{
    std::ignore = bundled();
    if (m_open.contains(id) || !hasCopy(id))
        return m_open.value(id);
    std::optional<PackInfo> info = readInfo(id);
    Result<Source> source = readCopy(id, info && !info->isFolder ? info->options : ReadOptions{});
    if (!info || !m_storage->errors().check(source))
        return nullptr;
    info->digest = digestOf(source->bytes);
    info->levelCount = source->document.pack.size();
    return m_open[id] = std::make_shared<OpenPack>(*info, std::move(*source));
}

/// The listed pack from the same path, or else with the same bytes, or else with the same title and most
/// of the same levels. Null if there is none.
const PackInfo* Library::earlierVersionOf(const PackInfo& now, const Pack& pack)
{
    const auto first = [&](auto matches) {
        const auto found = std::ranges::find_if(packs(), [&](const PackInfo& info) {
            return info.mode == now.mode && (!info.isOwn() || info.digest == now.digest) && matches(info);
        });
        return found == m_packs.end() ? nullptr : &*found;
    };
    if (const PackInfo* const moved =
            first([&](const PackInfo& info) { return !now.origin.isEmpty() && info.origin == now.origin; }))
        return moved;
    if (const PackInfo* const same = first([&](const PackInfo& info) { return info.digest == now.digest; }))
        return same;
    return first([&](const PackInfo& info) {
        const OpenPackPtr earlier = !info.bundled && info.title == now.title ? open(info.id) : nullptr;
        return earlier && holdsMostOf(pack, *earlier);
    });
}

OpenPackPtr Library::add(Source source)
{
    PackInfo info = infoOf(source);
    const PackInfo* const earlier = earlierVersionOf(info, source.document.pack);
    if (earlier == nullptr) {
        info.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        info.added = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        return storeCopy(info, std::move(source));
    }
    // An unchanged file keeps the encoding and the rules that the player chose for it.
    if (earlier->digest == info.digest && (earlier->bundled || hasCopy(earlier->id))) {
        if (OpenPackPtr same = open(earlier->id))
            return same;
    }
    // So does a changed one, if it can still be read with them.
    if (earlier->options != ReadOptions{} && source.options == ReadOptions{}) {
        Result<Source> again = source.isFolder ? readSource(source.path, earlier->options)
                                               : readSource(source.bytes, source.path, earlier->options);
        if (again) {
            again->path = source.path;
            source = std::move(*again);
            info = infoOf(source);
        }
    }
    info.id = earlier->id;
    info.added = earlier->added;
    return storeCopy(info, std::move(source));
}

Library::Reader Library::readerOf(const QString& id)
{
    // Version 1.0 did not record that a pack came from a folder.
    if (const PackInfo* const info = find(id);
        info != nullptr && (info->isFolder || QFileInfo(info->origin).isDir()))
        return [folder = info->origin](const ReadOptions& options) { return readSource(folder, options); };
    return [copy = bytesOfCopy(id), name = copyPath(id)](const ReadOptions& options) {
        return copy.and_then([&](const QByteArray& bytes) { return readSource(bytes, name, options); });
    };
}

Result<OpenPackPtr> Library::reread(const QString& id, const ReadOptions& options)
{
    return readerOf(id)(options).map([&](Source source) {
        const PackInfo& before = *find(id);
        source.path = before.origin;
        PackInfo info = infoOf(source);
        info.id = id;
        info.added = before.added;
        return storeCopy(info, std::move(source));
    });
}

QByteArray Library::digestOnDisk(const QString& id) const
{
    return readBytes(copyPath(id)).map(digestOf).value_or(QByteArray());
}

Result<OpenPackPtr> Library::save(const Pack& pack, const QString& id, const QByteArray& digest)
{
    Result<Source> source =
        readSource(QByteArray::fromStdString(writePackJson(pack)), toQt(pack.about.title), {});
    if (!source)
        return fail(source.error());
    PackInfo info = infoOf(*source);
    const PackInfo* const earlier = find(id);
    info.id = id.isEmpty() ? "own-" + QUuid::createUuid().toString(QUuid::WithoutBraces) : id;
    info.added =
        earlier != nullptr ? earlier->added : QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);

    // A removal of this pack that has failed must not be tried again after the save.
    m_storage->replace({copyPath(info.id), [] { return Result<void>(); }});
    const Result<void> written = m_storage->call([&]() -> Result<void> {
        const QString path = copyPath(info.id);
        const WriteLock lock(path);
        if (const QByteArray onDisk = digestOnDisk(info.id);
            !onDisk.isEmpty() && onDisk != digest && onDisk != info.digest)
            return fail(makeError(ErrorCode::ChangedOnDisk), placeOfFile(path));
        return writeCopy(path, source->bytes).map([&] {
            // The pack is safe by now. Its backup is a duplicate, because there is no original elsewhere.
            m_storage->errors().check(writeIni(infoPath(info.id), encodeInfo(info)));
            m_storage->errors().check(writeCopy(backupPath(path), source->bytes));
        });
    });
    if (written)
        return registerPack(info, std::move(*source));
    if (written.error().code == ErrorCode::ChangedOnDisk)
        m_open.remove(id);
    return fail(written.error());
}

OpenPackPtr Library::storeCopy(const PackInfo& info, Source source)
{
    const auto write = [copy = copyPath(info.id), bytes = source.bytes, ini = infoPath(info.id),
                        values = encodeInfo(info)] {
        return writeCopy(copy, bytes).and_then([&] { return writeIni(ini, values); });
    };
    m_storage->replace({copyPath(info.id), write, source.bytes});
    return registerPack(info, std::move(source));
}

OpenPackPtr Library::registerPack(const PackInfo& info, Source source)
{
    if (const auto listed = std::ranges::find(m_packs, info.id, &PackInfo::id); listed != m_packs.end())
        *listed = info;
    else
        m_packs.push_back(info);
    const OpenPackPtr pack = std::make_shared<OpenPack>(info, std::move(source));
    m_open.insert(info.id, pack);
    emit changed();
    return pack;
}

void Library::remove(const QString& id)
{
    const PackInfo* const info = find(id);
    if (info == nullptr || info->bundled)
        return;
    const auto removeFiles = [copy = copyPath(id), ini = infoPath(id)] {
        return removeIni(ini).map([&] {
            QFile::remove(copy);
            QFile::remove(backupPath(copy));
        });
    };
    m_storage->replace({copyPath(id), removeFiles, QByteArray()});
    m_open.remove(id);
    m_packs.erase(m_packs.begin() + (info - m_packs.data()));
    emit changed();
}

} // namespace tercet

#include "app/storage/library.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/storageerrors.h"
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

/// A number at the end, as in "Frost 3", is no part of the translated text.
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

PackInfo describe(const Source& source)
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
            .options = source.options};
}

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

Library::Library(const QString& bundledFolder, const QString& folder, StorageErrors& errors)
    : m_bundledFolder(bundledFolder),
      m_folder(folder),
      m_errors(&errors)
{
    connect(&errors, &StorageErrors::retryDue, this, &Library::writePending);
}

void Library::reload()
{
    for (const OpenPackPtr& pack : std::exchange(m_bundled, {}))
        m_open.remove(pack->info().id);
    // A copy that is not yet written is nowhere else.
    std::erase_if(m_packs,
                  [this](const PackInfo& info) { return info.bundled || QFile::exists(copyPath(info.id)); });
    m_listed = false;
}

const std::vector<OpenPackPtr>& Library::bundled()
{
    if (!m_bundled.empty() || m_bundledFolder.isEmpty())
        return m_bundled;
    for (const QFileInfo& file : QDir(m_bundledFolder).entryInfoList({"*.tercet"}, QDir::Files, QDir::Name)) {
        Result<Source> source = readSource(file.filePath());
        if (!m_errors->check(source))
            continue;
        translate(source->document.pack);
        PackInfo info = describe(*source);
        info.id = "bundled-" + file.completeBaseName();
        info.bundled = true;
        info.origin.clear();
        m_bundled.push_back(std::make_shared<OpenPack>(info, std::move(source->document)));
        m_open.insert(info.id, m_bundled.back());
    }
    return m_bundled;
}

std::optional<PackInfo> Library::readInfo(const QString& id) const
{
    const Result<IniValues> found = m_errors->read(infoPath(id));
    if (!found)
        return std::nullopt;
    const IniValues& values = *found;
    if (const Result<const Mode*> mode = modeNamed(values["mode"].toStdString())) {
        return PackInfo{id,
                        *mode,
                        values["title"],
                        values["levels"].toInt(),
                        false,
                        values["origin"],
                        values["digest"].toLatin1(),
                        {values["encoding"].toLatin1(), values["rules"].toStdString()},
                        values["added"]};
    }
    // The copy is what matters; its description can be made again.
    const Result<Source> source = readCopy(id, {});
    if (!m_errors->check(source))
        return std::nullopt;
    PackInfo info = describe(*source);
    info.id = id;
    return info;
}

const std::vector<PackInfo>& Library::packs()
{
    if (std::exchange(m_listed, true))
        return m_packs;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.pack"}, QDir::Files)) {
        if (const std::optional<PackInfo> info = readInfo(file.completeBaseName()))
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

Result<Source> Library::readCopy(const QString& id, const ReadOptions& options) const
{
    const auto read = [&](const QString& path) {
        return readBytes(path).and_then(
            [&](const QByteArray& bytes) { return readSource(bytes, path, options); });
    };
    const QString path = copyPath(id);
    const Result<Source> source = read(path);
    const auto isDamage = [](const Error& error) {
        return !isFromNewerVersion(error) && error.code != ErrorCode::CannotRead;
    };
    if (!PackInfo{id}.isOwn() ||
        (source ? source->document.format == Format::Tercet : !isDamage(source.error())))
        return source;
    const Result<Source> second = read(path + ".bak");
    if (!second)
        return source;
    const Error aside = setAside(path);
    m_errors->report({aside, makeError(ErrorCode::Restored).at(placeOfFile(path))});
    if (aside.code == ErrorCode::SetAside)
        m_errors->check(writeBytes(path, viewOf(second->bytes)));
    return second;
}

OpenPackPtr Library::open(const QString& id)
{
    std::ignore = bundled();
    if (m_open.contains(id) || !QFile::exists(copyPath(id)))
        return m_open.value(id);
    std::optional<PackInfo> info = readInfo(id);
    Result<Source> source = readCopy(id, info ? info->options : ReadOptions{});
    if (!info || !m_errors->check(source))
        return nullptr;
    info->digest = digestOf(source->bytes);
    info->levelCount = source->document.pack.size();
    return m_open[id] = std::make_shared<OpenPack>(*info, std::move(source->document));
}

/// The same bytes, the same place, or the same name with most of the same levels.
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
    PackInfo info = describe(source);
    const PackInfo* const earlier = earlierVersionOf(info, source.document.pack);
    if (earlier == nullptr) {
        info.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        info.added = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        return keep(info, std::move(source));
    }
    // An unchanged file keeps the encoding and the rules that the player chose for it.
    if (earlier->digest == info.digest && (earlier->bundled || QFile::exists(copyPath(earlier->id)))) {
        if (OpenPackPtr same = open(earlier->id))
            return same;
    }
    info.id = earlier->id;
    info.added = earlier->added;
    if (earlier->options != ReadOptions{} && source.options == ReadOptions{} &&
        !QFileInfo(source.path).isDir()) {
        if (Result<Source> again = readSource(source.bytes, source.path, earlier->options)) {
            source.document = std::move(again->document);
            info.options = earlier->options;
        }
    }
    return keep(info, std::move(source));
}

Result<OpenPackPtr> Library::reread(const QString& id, const ReadOptions& options)
{
    return readCopy(id, options).map([&](Source source) {
        const PackInfo& before = *find(id);
        source.path = before.origin;
        PackInfo info = describe(source);
        info.id = id;
        info.added = before.added;
        return keep(info, std::move(source));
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
    PackInfo info = describe(*source);
    const PackInfo* const earlier = find(id);
    info.id = id.isEmpty() ? "own-" + QUuid::createUuid().toString(QUuid::WithoutBraces) : id;
    info.added =
        earlier != nullptr ? earlier->added : QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);

    const WriteLock lock(copyPath(info.id));
    if (const QByteArray present = digestOnDisk(info.id);
        !present.isEmpty() && present != digest && present != info.digest) {
        m_open.remove(id);
        return fail(makeError(ErrorCode::ChangedOnDisk), placeOfFile(copyPath(id)));
    }
    return write(info, source->bytes).map([&] { return list(info, std::move(source->document)); });
}

Result<void> Library::write(const PackInfo& info, const QByteArray& bytes) const
{
    const IniValues values{{"mode", toQt(info.mode->name())},
                           {"title", info.title},
                           {"levels", QString::number(info.levelCount)},
                           {"origin", info.origin},
                           {"digest", info.digest},
                           {"encoding", info.options.encoding},
                           {"rules", toQt(info.options.gridRules)},
                           {"added", info.added}};
    const QString path = copyPath(info.id);
    return makeFolderFor(path).and_then([&] { return writeBytes(path, viewOf(bytes)); }).map([&] {
        m_errors->check(writeIni(infoPath(info.id), values));
        if (info.isOwn())
            m_errors->check(writeBytes(path + ".bak", viewOf(bytes)));
    });
}

void Library::writePending()
{
    std::erase_if(m_pending,
                  [this](const auto& copy) { return m_errors->check(write(copy.first, copy.second)); });
}

OpenPackPtr Library::keep(const PackInfo& info, Source source)
{
    m_pending.emplace_back(info, source.bytes);
    writePending();
    return list(info, std::move(source.document));
}

OpenPackPtr Library::list(const PackInfo& info, Document document)
{
    if (const auto listed = std::ranges::find(m_packs, info.id, &PackInfo::id); listed != m_packs.end())
        *listed = info;
    else
        m_packs.push_back(info);
    const OpenPackPtr pack = std::make_shared<OpenPack>(info, std::move(document));
    m_open.insert(info.id, pack);
    emit changed();
    return pack;
}

void Library::remove(const QString& id)
{
    const PackInfo* const info = find(id);
    if (info == nullptr || info->bundled || !m_errors->check(removeIni(infoPath(id))))
        return;
    QFile::remove(copyPath(id));
    QFile::remove(copyPath(id) + ".bak");
    std::erase_if(m_pending, [&](const auto& copy) { return copy.first.id == id; });
    m_open.remove(id);
    m_packs.erase(m_packs.begin() + (info - m_packs.data()));
    emit changed();
}

} // namespace tercet

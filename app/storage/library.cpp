#include "app/storage/library.h"

#include "app/files/languages.h"
#include "app/files/qttext.h"
#include "app/storage/storagethread.h"
#include "core/catalog/packjson.h"
#include "core/game/packchecker.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QUuid>

#include <algorithm>
#include <set>

namespace tercet {
namespace {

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

/// Of a pack that is too much work to check, it gives the first part.
std::set<LevelId> playableLevelsOf(const Pack& pack)
{
    std::set<LevelId> ids;
    PackChecker checker;
    for (int index = 0; index < pack.size() && !checker.isSpent(); ++index) {
        if (const Result<LevelPtr> level = checker.level(pack, index))
            ids.insert((*level)->id());
    }
    return ids;
}

/// Whether `pack` has more than half of the playable levels of `earlier`.
bool holdsMostOf(const Pack& pack, const Pack& earlier)
{
    const std::set<LevelId> now = playableLevelsOf(pack);
    const std::set<LevelId> before = playableLevelsOf(earlier);
    return 2 * std::ranges::count_if(before, [&](const LevelId& id) { return now.contains(id); }) >
           std::ssize(before);
}

} // namespace

Library::Library(const QString& bundledFolder, const QString& folder, StorageThread& storage)
    : m_bundledFolder(bundledFolder),
      m_files(folder, storage),
      m_storage(&storage)
{
}

void Library::reload()
{
    for (const OpenPackPtr& pack : std::exchange(m_bundled, {}))
        m_open.remove(pack->info().id);
    m_packs.clear();
    m_duplicates.clear();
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
        const QString id = "bundled-" + file.completeBaseName();
        m_englishTitles.insert(id, source->document.pack.about.title);
        translate(source->document.pack);
        PackInfo info = packInfoOf(*source);
        info.id = id;
        info.bundled = true;
        info.origin.clear();
        m_bundled.push_back(std::make_shared<OpenPack>(info, std::move(*source)));
        m_open.insert(info.id, m_bundled.back());
    }
    std::ranges::stable_partition(m_bundled,
                                  [](const OpenPackPtr& pack) { return pack->info().isJourney(); });
    return m_bundled;
}

OpenPackPtr Library::bundledTitled(const QString& title)
{
    for (const OpenPackPtr& pack : bundled()) {
        if (inEveryLanguage({"Levels", m_englishTitles[pack->info().id].c_str()}).contains(title))
            return pack;
    }
    return nullptr;
}

const std::vector<PackInfo>& Library::packs()
{
    if (std::exchange(m_listed, true))
        return m_packs;
    std::vector<PackInfo> stored;
    for (const QString& id : m_files.ids()) {
        if (std::optional<PackInfo> info = m_files.readInfo(id))
            stored.push_back(std::move(*info));
    }
    std::ranges::stable_sort(stored, {}, &PackInfo::added);

    for (const OpenPackPtr& pack : bundled())
        m_packs.push_back(pack->info());
    QHash<QByteArray, QString> idsByDigest;
    for (PackInfo& info : stored) {
        // Two packs from the editor may be alike for the time being.
        const QString first = info.isOwn() ? info.id : idsByDigest.value(info.digest, info.id);
        if (first != info.id) {
            m_duplicates.insert(info.id, first);
            continue;
        }
        if (!info.isOwn())
            idsByDigest.insert(info.digest, info.id);
        m_packs.push_back(std::move(info));
    }
    return m_packs;
}

QString Library::listedId(const QString& id)
{
    std::ignore = packs();
    return m_duplicates.value(id, id);
}

const PackInfo* Library::find(const QString& id)
{
    const auto found = std::ranges::find(packs(), listedId(id), &PackInfo::id);
    return found == packs().end() ? nullptr : &*found;
}

OpenPackPtr Library::open(const QString& id)
{
    std::ignore = bundled();
    if (id.isEmpty() || m_open.contains(id))
        return m_open.value(id);
    std::optional<PackInfo> info = m_files.readInfo(id);
    if (!info)
        return nullptr;
    const Result<QByteArray> bytes = m_files.readCopy(*info);
    if (!m_storage->errors().check(bytes))
        return nullptr;

    Result<Source> source =
        readSource(*bytes, m_files.copyPath(id), info->isFolder ? ReadOptions{} : info->options);
    const QByteArray digest = packDigest(*bytes);
    if (digest != info->digest && !info->isOwn()) {
        const Error loss = source
                               ? makeError(ErrorCode::PackCutShort,
                                           playableLevelsOf(source->document.pack).size(), info->levelCount)
                               : makeError(ErrorCode::PackLost);
        m_storage->errors().report(loss.at(placeOfFile(info->title)));
    } else {
        m_storage->errors().check(source);
    }
    if (!source)
        return nullptr;
    info->digest = digest;
    info->levelCount = source->document.pack.size();
    return m_open[id] = std::make_shared<OpenPack>(*info, std::move(*source));
}

/// The listed pack with the same bytes; or else one with most of the same levels, from the same path or with
/// the same title. Null if there is none. A path alone says little: every download may be called
/// "levels.txt".
const PackInfo* Library::earlierVersionOf(const PackInfo& now, const Pack& pack)
{
    const auto first = [&](auto matches) {
        const auto found = std::ranges::find_if(
            packs(), [&](const PackInfo& info) { return info.mode == now.mode && matches(info); });
        return found == m_packs.end() ? nullptr : &*found;
    };
    const auto sharesMostLevels = [&](const PackInfo& info) {
        const OpenPackPtr earlier = info.bundled || info.isOwn() ? nullptr : open(info.id);
        return earlier && holdsMostOf(pack, earlier->pack());
    };
    if (const PackInfo* const same = first([&](const PackInfo& info) { return info.digest == now.digest; }))
        return same;
    if (const PackInfo* const changed = first([&](const PackInfo& info) {
            return !now.origin.isEmpty() && info.origin == now.origin && sharesMostLevels(info);
        }))
        return changed;
    return first([&](const PackInfo& info) { return info.title == now.title && sharesMostLevels(info); });
}

OpenPackPtr Library::add(Source source)
{
    PackInfo info = packInfoOf(source);
    const PackInfo* const earlier = earlierVersionOf(info, source.document.pack);
    if (earlier == nullptr) {
        info.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        info.added = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        return storeCopy(info, std::move(source));
    }
    // An unchanged file keeps the encoding and the rules that the player chose for it.
    if (earlier->digest == info.digest) {
        mend(*earlier, source.bytes);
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
            info = packInfoOf(source);
        }
    }
    info.id = earlier->id;
    info.added = earlier->added;
    return storeCopy(info, std::move(source));
}

void Library::mend(const PackInfo& info, const QByteArray& bytes)
{
    // The copy of a pack from the editor may differ because it is newer.
    if (info.bundled || info.isOwn() || m_files.holds(info.id, bytes))
        return;
    m_files.store(info, bytes);
    m_open.remove(info.id);
}

bool Library::recognise(const QByteArray& bytes)
{
    const auto found = std::ranges::find(packs(), packDigest(bytes), &PackInfo::digest);
    if (found == m_packs.end())
        return false;
    mend(*found, bytes);
    return m_files.readCopy(*found) == bytes;
}

void Library::repairAll()
{
    for (const PackInfo& info : packs()) {
        if (!info.bundled)
            m_storage->errors().check(m_files.readCopy(info));
    }
}

Library::Reader Library::readerOf(const QString& id)
{
    const PackInfo* const info = find(id);
    // Version 1.0 did not record that a pack came from a folder.
    if (info != nullptr && (info->isFolder || QFileInfo(info->origin).isDir()))
        return [folder = info->origin](const ReadOptions& options) { return readSource(folder, options); };
    const QString name = m_files.copyPath(id);
    const Result<QByteArray> copy =
        info != nullptr ? m_files.readCopy(*info) : fail(makeError(ErrorCode::Missing), placeOfFile(name));
    return [copy, name](const ReadOptions& options) {
        return copy.and_then([&](const QByteArray& bytes) { return readSource(bytes, name, options); });
    };
}

Result<OpenPackPtr> Library::reread(const QString& id, const ReadOptions& options)
{
    return readerOf(id)(options).map([&](Source source) {
        const PackInfo& before = *find(id);
        source.path = before.origin;
        PackInfo info = packInfoOf(source);
        info.id = id;
        info.added = before.added;
        return storeCopy(info, std::move(source));
    });
}

void Library::save(const Pack& pack, const QString& id, const QByteArray& digest,
                   const std::function<void(const Result<OpenPackPtr>&)>& done)
{
    Result<Source> read =
        readSource(QByteArray::fromStdString(writePackJson(pack)), toQt(pack.about.title), {});
    if (!read) {
        done(fail(read.error()));
        return;
    }
    const auto source = std::make_shared<Source>(std::move(*read));
    PackInfo info = packInfoOf(*source);
    const PackInfo* const earlier = find(id);
    info.id = id.isEmpty() ? "own-" + QUuid::createUuid().toString(QUuid::WithoutBraces) : id;
    info.added =
        earlier != nullptr ? earlier->added : QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    m_files.replace(info, source->bytes, digest, [this, info, source, done](const Result<void>& written) {
        if (!written && written.error().code == ErrorCode::ChangedOnDisk)
            m_open.remove(info.id);
        done(written.map([&] { return registerPack(info, std::move(*source)); }));
    });
}

OpenPackPtr Library::storeCopy(const PackInfo& info, Source source)
{
    m_files.store(info, source.bytes);
    return registerPack(info, std::move(source));
}

OpenPackPtr Library::registerPack(const PackInfo& info, Source source)
{
    std::ignore = packs();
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
    const QStringList copies = m_duplicates.keys(info->id) << info->id;
    for (const QString& copy : copies) {
        m_files.remove(copy);
        m_open.remove(copy);
        m_duplicates.remove(copy);
    }
    m_packs.erase(m_packs.begin() + (info - m_packs.data()));
    emit changed();
}

} // namespace tercet

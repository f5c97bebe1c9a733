// The half of Library that adds, changes and removes packs.

#include "app/storage/library.h"

#include "app/files/qttext.h"
#include "app/storage/storagethread.h"
#include "core/catalog/packjson.h"

#include <QDateTime>
#include <QUuid>

#include <algorithm>

namespace tercet {
namespace {

/// Whether `pack` has more than half of the playable levels of `earlier`.
bool holdsMostOf(const Pack& pack, const Pack& earlier)
{
    const std::set<LevelId> now = playableLevelsOf(pack);
    const std::set<LevelId> before = playableLevelsOf(earlier);
    return 2 * std::ranges::count_if(before, [&](const LevelId& id) { return now.contains(id); }) >
           std::ssize(before);
}

/// Gives a pack that is not in the library its id and its date.
PackInfo asNew(PackInfo info, const char* idPrefix = "")
{
    info.id = idPrefix + QUuid::createUuid().toString(QUuid::WithoutBraces);
    info.added = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    return info;
}

/// A new version of a pack takes the place of the earlier one, and the title that the player gave that. The
/// title of their own pack is rather the one that they have typed last.
PackInfo asVersionOf(const PackInfo& earlier, PackInfo info)
{
    info.id = earlier.id;
    info.added = earlier.added;
    info.shelf = earlier.shelf;
    info.isInbox = earlier.isInbox;
    if (!earlier.fileTitle.isEmpty() && (!earlier.isOwn() || earlier.fileTitle == info.title))
        info.fileTitle = std::exchange(info.title, earlier.title);
    return info;
}

/// Whether opening a file again changes nothing. It then keeps the encoding and the rules that the player
/// chose for it. It is read anew if it comes with another legend, or if the readers have improved since.
bool isSamePack(const PackInfo& earlier, const PackInfo& now)
{
    const bool isReadAlike = earlier.mode == now.mode &&
                             earlier.options.readerVersion == now.options.readerVersion &&
                             (now.options.legend.empty() || now.options.legend == earlier.options.legend);
    return earlier.digest == now.digest && (earlier.bundled || earlier.isOwn() || isReadAlike);
}

/// A file that has changed keeps those choices too, if it can still be read with them.
Source withChoicesOf(const PackInfo& earlier, Source source)
{
    ReadOptions chosen = earlier.options;
    chosen.readerVersion = source.options.readerVersion;
    if (chosen == ReadOptions{} || source.options != ReadOptions{})
        return source;
    Result<Source> again =
        source.isFolder ? readSource(source.path, chosen) : readSource(source.bytes, source.path, chosen);
    if (!again)
        return source;
    again->path = source.path;
    return std::move(*again);
}

} // namespace

/// The listed pack with the same bytes; or else one with most of the same levels, from the same path or with
/// the same title. Null if there is none. A path alone says little: every download may be called
/// "levels.txt".
const PackInfo* Library::earlierVersionOf(const PackInfo& now, const Pack& pack, bool onAnyShelf)
{
    const auto first = [&](auto matches) {
        const auto found = std::ranges::find_if(packs(), matches);
        return found == m_packs.end() ? nullptr : &*found;
    };
    const auto sharesMostLevels = [&](const PackInfo& info) {
        const bool mayBe = info.mode == now.mode && !info.bundled && !info.isOwn();
        const OpenPackPtr earlier = mayBe ? open(info.id) : nullptr;
        return earlier && holdsMostOf(pack, earlier->pack());
    };
    if (const PackInfo* const same = first([&](const PackInfo& info) { return info.digest == now.digest; }))
        return same;
    if (const PackInfo* const changed = first([&](const PackInfo& info) {
            return !now.origin.isEmpty() && info.origin == now.origin && sharesMostLevels(info);
        }))
        return changed;
    // Of the many files of a folder, two with one title are two packs.
    return first([&](const PackInfo& info) {
        const bool isInPlace = onAnyShelf || (info.origin.isEmpty() && info.shelf == now.shelf);
        return isInPlace && (info.fileTitle.isEmpty() ? info.title : info.fileTitle) == now.title &&
               !m_shelved.contains(info.id) && sharesMostLevels(info);
    });
}

Library::Shelved Library::file(Source& source, const QString& shelf, bool onAnyShelf)
{
    PackInfo info = packInfoOf(source);
    info.shelf = shelf;
    const PackInfo* const earlier = earlierVersionOf(info, source.document.pack, onAnyShelf);
    if (earlier != nullptr && isSamePack(*earlier, info)) {
        mend(*earlier, source.bytes);
        return {*earlier, Shelved::As::Known};
    }
    if (earlier != nullptr && earlier->mode == info.mode) {
        source = withChoicesOf(*earlier, std::move(source));
        info = packInfoOf(source);
    }
    const Shelved shelved = earlier != nullptr ? Shelved{asVersionOf(*earlier, info), Shelved::As::Update}
                                               : Shelved{asNew(info), Shelved::As::New};
    m_files.store(shelved.info, source.bytes);
    m_open.remove(shelved.info.id);
    list(shelved.info);
    return shelved;
}

OpenPackPtr Library::add(Source source)
{
    const Shelved shelved = file(source, {}, true);
    if (shelved.as != Shelved::As::Known)
        return registerPack(shelved.info, std::move(source));
    if (OpenPackPtr same = open(shelved.info.id))
        return same;
    // It can no longer be read in the way that was chosen for it.
    const PackInfo info = asVersionOf(shelved.info, packInfoOf(source));
    return storeCopy(info, std::move(source));
}

Library::Shelved Library::shelve(Source source, const QString& shelf)
{
    const Shelved shelved = file(source, shelf, false);
    m_shelved.insert(shelved.info.id);
    return shelved;
}

void Library::finishShelving()
{
    m_shelved.clear();
    m_files.refreshListCache();
    emit changed();
}

OpenPackPtr Library::inbox(const Mode& mode)
{
    const auto newest = std::find_if(packs().rbegin(), packs().rend(), [&](const PackInfo& info) {
        return info.isInbox && info.mode == &mode;
    });
    if (newest == m_packs.rend())
        return nullptr;
    // Another copy of the game may have pasted into it.
    if (const OpenPackPtr known = m_open.value(newest->id);
        known && !isPending(newest->id) && known->info().digest != digestOnDisk(newest->id))
        m_open.remove(newest->id);
    return open(newest->id);
}

Result<OpenPackPtr> Library::storeInbox(const Pack& pack, const QString& id)
{
    Result<Source> source =
        readSource(QByteArray::fromStdString(writePackJson(pack)), toQt(pack.about.title), {});
    if (!source)
        return fail(source.error());
    const PackInfo* const earlier = find(id);
    PackInfo info =
        earlier != nullptr ? asVersionOf(*earlier, packInfoOf(*source)) : asNew(packInfoOf(*source), "own-");
    info.isInbox = true;
    for (PackInfo& older : m_packs) {
        if (older.mode == info.mode && older.id != info.id && std::exchange(older.isInbox, false))
            m_files.storeInfo(older);
    }
    return storeCopy(info, std::move(*source));
}

Result<OpenPackPtr> Library::reread(const QString& id, const ReadOptions& options)
{
    return readerOf(id)(options).map([&](Source source) {
        const PackInfo& before = *find(id);
        source.path = before.origin;
        const PackInfo info = asVersionOf(before, packInfoOf(source));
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
    const PackInfo* const earlier = find(id);
    PackInfo info =
        earlier != nullptr ? asVersionOf(*earlier, packInfoOf(*source)) : asNew(packInfoOf(*source), "own-");
    if (!id.isEmpty())
        info.id = id;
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

void Library::list(const PackInfo& info)
{
    std::ignore = packs();
    if (const auto listed = std::ranges::find(m_packs, info.id, &PackInfo::id); listed != m_packs.end())
        *listed = info;
    else
        m_packs.push_back(info);
}

OpenPackPtr Library::registerPack(const PackInfo& info, Source source)
{
    list(info);
    const OpenPackPtr pack = std::make_shared<OpenPack>(info, std::move(source));
    closeUnused();
    m_open.insert(info.id, pack);
    emit changed();
    return pack;
}

void Library::rename(const QString& id, const QString& title)
{
    const PackInfo* const found = find(id);
    if (found == nullptr || found->bundled)
        return;
    PackInfo info = *found;
    const QString fileTitle = info.fileTitle.isEmpty() ? info.title : info.fileTitle;
    info.title = title.isEmpty() ? fileTitle : title;
    info.fileTitle = info.title == fileTitle ? QString() : fileTitle;
    list(info);
    m_files.storeInfo(info);
    m_open.remove(info.id);
    emit changed();
}

void Library::reshelve(const QHash<QString, QString>& shelves)
{
    std::ignore = packs();
    for (PackInfo& info : m_packs) {
        if (const QString shelf = shelves.value(info.id, info.shelf); !info.bundled && shelf != info.shelf) {
            info.shelf = shelf;
            m_files.storeInfo(info);
        }
    }
    emit changed();
}

void Library::remove(const QStringList& ids)
{
    QSet<QString> removed;
    for (const QString& id : ids) {
        const PackInfo* const info = find(id);
        if (info == nullptr || info->bundled)
            continue;
        removed.insert(info->id);
        const QStringList copies = m_duplicates.keys(info->id) << info->id;
        for (const QString& copy : copies) {
            m_files.remove(copy);
            m_open.remove(copy);
            m_duplicates.remove(copy);
        }
    }
    std::erase_if(m_packs, [&](const PackInfo& info) { return removed.contains(info.id); });
    emit changed();
}

} // namespace tercet

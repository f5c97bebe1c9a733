#include "app/storage/library.h"

#include "app/files/languages.h"
#include "app/files/qttext.h"
#include "app/storage/libraryindex.h"
#include "app/storage/storagethread.h"

#include <QCoreApplication>

#include <algorithm>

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

/// The inbox has its title in the present language, unless the player has given it one.
void retitleInbox(PackInfo& info)
{
    if (info.isInbox && info.fileTitle.isEmpty())
        info.title = retranslated(info.title, std::array{inboxTitle});
}

} // namespace

Library::Library(const QString& bundledFolder, const QString& folder, StorageThread& storage)
    : m_bundledFolder(bundledFolder),
      m_files(folder, storage),
      m_storage(&storage),
      m_indexPath(folder + "/levels.cache")
{
}

Library::~Library() = default;

LibraryIndex& Library::index()
{
    if (!m_index)
        m_index = std::make_unique<LibraryIndex>(*this, m_indexPath);
    return *m_index;
}

void Library::reload()
{
    for (const OpenPackPtr& pack : std::exchange(m_bundled, {}))
        m_open.remove(pack->info().id);
    m_open.removeIf([](QHash<QString, OpenPackPtr>::iterator pack) { return (*pack)->info().isInbox; });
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
    std::vector<PackInfo> stored = m_files.readInfos();
    std::ranges::stable_sort(stored, {}, &PackInfo::added);

    for (const OpenPackPtr& pack : bundled())
        m_packs.push_back(pack->info());
    QHash<QByteArray, QString> idsByDigest;
    for (PackInfo& info : stored) {
        retitleInbox(info);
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
    retitleInbox(*info);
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
    closeUnused();
    return m_open[id] = std::make_shared<OpenPack>(*info, std::move(*source));
}

void Library::closeUnused()
{
    // More than the cards on a screen can come from.
    constexpr int maxOpenPacks = 100;
    if (m_open.size() >= maxOpenPacks)
        m_open.removeIf([](QHash<QString, OpenPackPtr>::iterator pack) { return pack->use_count() == 1; });
}

Library::Loader Library::loaderOf(const PackInfo& info)
{
    if (const OpenPackPtr pack = m_open.value(info.id))
        return [pack] { return pack; };
    return [info, readCopy = m_files.copyReader(info.id)] {
        return readCopy()
            .and_then([&](const QByteArray& bytes) {
                return readSource(bytes, info.title, info.isFolder ? ReadOptions{} : info.options);
            })
            .map([&](Source source) -> OpenPackPtr {
                return std::make_shared<OpenPack>(info, std::move(source));
            });
    };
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

} // namespace tercet

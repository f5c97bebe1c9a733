#include "app/storage/library.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/storage/inifile.h"
#include "app/storage/troubles.h"
#include "core/catalog/modes.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>

#include <algorithm>
#include <set>

namespace tercet {
namespace {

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
            .digest = QCryptographicHash::hash(source.bytes, QCryptographicHash::Sha256).toHex(),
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

Library::Library(const QString& bundledFolder, const QString& folder, Troubles& troubles)
    : m_folder(folder),
      m_troubles(&troubles)
{
    listBundled(bundledFolder);
    listCopies();
}

void Library::listBundled(const QString& folder)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.tercet"}, QDir::Files, QDir::Name)) {
        Result<Source> source = readSource(file.filePath());
        if (!m_troubles->check(source))
            continue;
        PackInfo info = describe(*source);
        info.id = "bundled-" + file.completeBaseName();
        info.bundled = true;
        info.origin.clear();
        m_packs.push_back(info);
        m_open.insert(info.id, std::make_shared<OpenPack>(info, std::move(source->document)));
    }
}

void Library::listCopies()
{
    std::vector<PackInfo> copies;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.pack"}, QDir::Files)) {
        const QString id = file.completeBaseName();
        Warnings warnings;
        const Result<IniValues> found = readIni(infoPath(id), warnings);
        m_troubles->report(warnings);
        if (!m_troubles->check(found))
            continue;
        const IniValues& values = *found;
        if (const Result<const Mode*> mode = modeNamed(values["mode"].toStdString())) {
            copies.push_back({id,
                              *mode,
                              values["title"],
                              values["levels"].toInt(),
                              false,
                              values["origin"],
                              values["digest"].toLatin1(),
                              {values["encoding"].toLatin1(), values["rules"].toStdString()},
                              values["added"]});
        } else if (const Result<Source> source = readCopy(id, {}); m_troubles->check(source)) {
            // The copy is what matters; its description can be made again.
            copies.push_back(describe(*source));
            copies.back().id = id;
        }
    }
    std::ranges::stable_sort(copies, [](const PackInfo& a, const PackInfo& b) { return a.added < b.added; });
    m_packs.insert(m_packs.end(), copies.begin(), copies.end());
}

const PackInfo* Library::find(const QString& id) const
{
    const auto found = std::ranges::find(m_packs, id, &PackInfo::id);
    return found == m_packs.end() ? nullptr : &*found;
}

Result<Source> Library::readCopy(const QString& id, const ReadOptions& options) const
{
    return readBytes(copyPath(id)).and_then([&](const QByteArray& bytes) {
        return readSource(bytes, copyPath(id), options);
    });
}

OpenPackPtr Library::open(const QString& id)
{
    const PackInfo* const info = find(id);
    if (info != nullptr && !m_open.contains(id)) {
        if (Result<Source> source = readCopy(id, info->options); m_troubles->check(source))
            m_open.insert(id, std::make_shared<OpenPack>(*info, std::move(source->document)));
    }
    return m_open.value(id);
}

/// The same bytes, the same place, or the same name with most of the same levels.
const PackInfo* Library::earlierVersionOf(const PackInfo& now, const Pack& pack)
{
    const auto first = [&](auto matches) {
        const auto found = std::ranges::find_if(
            m_packs, [&](const PackInfo& info) { return info.mode == now.mode && matches(info); });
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

OpenPackPtr Library::keep(const PackInfo& info, Source source)
{
    const IniValues values{{"mode", toQt(info.mode->name())},
                           {"title", info.title},
                           {"levels", QString::number(info.levelCount)},
                           {"origin", info.origin},
                           {"digest", info.digest},
                           {"encoding", info.options.encoding},
                           {"rules", toQt(info.options.gridRules)},
                           {"added", info.added}};
    m_troubles->check(makeFolderFor(copyPath(info.id))
                          .and_then([&] { return writeBytes(copyPath(info.id), viewOf(source.bytes)); })
                          .and_then([&] { return writeIni(infoPath(info.id), values); }));

    if (const auto listed = std::ranges::find(m_packs, info.id, &PackInfo::id); listed != m_packs.end())
        *listed = info;
    else
        m_packs.push_back(info);
    const OpenPackPtr pack = std::make_shared<OpenPack>(info, std::move(source.document));
    m_open.insert(info.id, pack);
    emit changed();
    return pack;
}

void Library::remove(const QString& id)
{
    const PackInfo* const info = find(id);
    if (info == nullptr || info->bundled || !m_troubles->check(removeIni(infoPath(id))))
        return;
    QFile::remove(copyPath(id));
    m_open.remove(id);
    m_packs.erase(m_packs.begin() + (info - m_packs.data()));
    emit changed();
}

} // namespace tercet

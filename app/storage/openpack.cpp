#include "app/storage/openpack.h"

#include "app/files/qttext.h"
#include "core/game/mode.h"
#include "core/game/packchecker.h"

namespace tercet {

bool PackInfo::isJourney() const
{
    return bundled && id == "bundled-" + toQt(mode->name());
}

bool PackInfo::isUnder(const QString& folder) const
{
    return folder.isEmpty() || shelf == folder || shelf.startsWith(folder + '/');
}

OpenPack::OpenPack(PackInfo info, Source source)
    : m_info(std::move(info)),
      m_reader(source.document.reader),
      m_encoding(m_info.isFolder ? QByteArray() : source.encoding),
      m_pack(std::move(source.document.pack)),
      m_ids(m_pack.levels.size())
{
}

Result<LevelPtr> OpenPack::level(int index) const
{
    return checkLevel(m_pack, index).map_error([&](const Error& error) {
        return error.at(placeOfFile(m_info.origin.isEmpty() ? m_info.title : m_info.origin));
    });
}

const LevelId& OpenPack::idAt(int index) const
{
    std::optional<LevelId>& id = m_ids[index];
    if (id)
        return *id;
    const Result<LevelPtr> checked = checkLevel(m_pack, index);
    return id.emplace(checked ? (*checked)->id() : LevelId{});
}

std::optional<int> OpenPack::indexOf(const LevelId& id, int hint) const
{
    if (hint >= 0 && hint < size() && idAt(hint) == id)
        return hint;
    for (int index = 0; index < size(); ++index) {
        if (idAt(index) == id)
            return index;
    }
    return std::nullopt;
}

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

} // namespace tercet

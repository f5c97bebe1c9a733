#include "app/storage/removal.h"

#include <QUuid>

#include <array>

namespace tercet {
namespace {

const Setting<QString> removalSetting{"removed/state"};
/// In the order of Removal.
constexpr std::array removalNames{"", "reset", "deleted", "erasing", "erased"};

Removal removalNamed(const QString& name)
{
    const auto isNamed = [&](const char* known) { return name == known; };
    const std::ptrdiff_t index = std::ranges::find_if(removalNames, isNamed) - removalNames.begin();
    return index == std::ssize(removalNames) ? Removal::None : static_cast<Removal>(index);
}

} // namespace

Removal removalIn(const Settings& playerData)
{
    return removalNamed(playerData.get(removalSetting));
}

Removal removalIn(const IniValues& playerData)
{
    return removalNamed(playerData.value(removalSetting.key));
}

void setRemoval(Settings& playerData, Removal removal)
{
    playerData.set(removalSetting, removalNames[static_cast<int>(removal)]);
}

void setRemoval(IniValues& playerData, Removal removal)
{
    playerData[removalSetting.key] = removalNames[static_cast<int>(removal)];
}

QString playerFolderIn(const QDir& profile, const QString& id)
{
    return profile.filePath("players/" + id);
}

QString playerDataPathIn(const QDir& profile, const QString& id)
{
    return playerFolderIn(profile, id) + "/player.ini";
}

QStringList playerIdsIn(const QDir& profile)
{
    QStringList ids =
        QDir(profile.filePath("players")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    ids.removeIf([](const QString& id) { return QUuid::fromString(id).isNull(); });
    return ids;
}

QMap<QString, Removal> removedPlayersIn(const QDir& profile, StorageThread& storage)
{
    QMap<QString, Removal> removed;
    for (const QString& id : playerIdsIn(profile)) {
        if (const Removal removal = removalIn(Settings(playerDataPathIn(profile, id), storage));
            removal != Removal::None)
            removed.insert(id, removal);
    }
    return removed;
}

} // namespace tercet

#pragma once

#include "app/storage/inifile.h"
#include "app/storage/settings.h"

#include <QDir>

// A player is removed by one mark in their INI file. All that they had stays where it is, out of sight, and
// is the backup. So removing them and bringing them back is one small checked write, which needs no score
// database.
namespace tercet {

/// Each is further from coming back than the one before.
enum class Removal : std::uint8_t {
    None,
    /// Another player of the same name has taken their place.
    Reset,
    Deleted,
    /// Their games and files are to be erased.
    Erasing,
    /// Only the mark is left.
    Erased
};

[[nodiscard]] Removal removalIn(const Settings& playerData);
[[nodiscard]] Removal removalIn(const IniValues& playerData);
void setRemoval(Settings& playerData, Removal removal);
void setRemoval(IniValues& playerData, Removal removal);

[[nodiscard]] QString playerFolderIn(const QDir& profile, const QString& id);
[[nodiscard]] QString playerDataPathIn(const QDir& profile, const QString& id);
/// Also the removed ones, the most recently changed first. A player's folder is named by their id, so their
/// progress is found even if the settings are lost.
[[nodiscard]] QStringList playerIdsIn(const QDir& profile);
/// By id.
[[nodiscard]] QMap<QString, Removal> removedPlayersIn(const QDir& profile, StorageThread& storage);

} // namespace tercet

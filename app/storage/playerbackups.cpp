#include "app/storage/playerbackups.h"

#include "app/storage/profile.h"
#include "app/storage/writelock.h"

#include <QUuid>

namespace tercet {
namespace {

const Setting<QString> removalDateSetting{"removed/date"};
/// The id of the new player who took their place, if one was made.
const Setting<QString> successorSetting{"removed/successor"};

/// Changes the data of any player, and queues the write at once.
void changeDataOf(Profile& profile, const QString& id, const std::function<void(Settings&)>& change)
{
    if (id == profile.player().id) {
        change(profile.playerData());
        profile.playerData().flush();
    } else {
        Settings data(playerDataPathIn(profile.folder(), id), profile.storage());
        change(data);
    }
}

void markAsRemoved(Profile& profile, const QString& id, Removal removal, const QString& successor = {})
{
    changeDataOf(profile, id, [&](Settings& data) {
        setRemoval(data, removal);
        data.set(removalDateSetting, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
        data.set(successorSetting, successor);
    });
}

QString newPlayerId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

bool hasGamesOrSaves(Profile& profile, const QString& id)
{
    const QDir folder(playerFolderIn(profile.folder(), id));
    const auto isSave = [&](const auto& file) {
        return file.first.startsWith(folder.filePath("progress/")) ||
               file.first.startsWith(folder.filePath("slots/"));
    };
    // The pending ones come first, so that one which reaches the disk meanwhile is not missed.
    return std::ranges::any_of(profile.storage().pendingFiles(), isSave) || folder.exists("progress") ||
           folder.exists("slots") ||
           !profile.scores().select({.player = id, .detail = ScoreDetail::Result}).empty();
}

Result<void> eraseAllButTheMark(const QString& dataPath)
{
    const QDir folder = QFileInfo(dataPath).dir();
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)) {
        const QString path = entry.filePath();
        const bool isFolder = entry.isDir() && !entry.isSymLink();
        if (path != dataPath && !(isFolder ? QDir(path).removeRecursively() : QFile::remove(path)))
            return fail(ErrorCode::NotWhole);
    }
    IniValues mark;
    setRemoval(mark, Removal::Erased);
    // The second write leaves the mark in the backup too, where the first has put the old file.
    const auto write = [&] { return writeIni(dataPath, mark); };
    return withWriteLock(dataPath, [&] { return write().and_then(write); });
}

void queueErasing(Profile& profile, const QString& id)
{
    const QString path = playerDataPathIn(profile.folder(), id);
    const auto erase = [path, id, &scores = profile.scores(), &errors = profile.errors()] {
        return readIni(path, errors).and_then([&](const IniValues& data) {
            // An import may have brought the player back meanwhile.
            if (removalIn(data) != Removal::Erasing)
                return Result<void>();
            return scores.eraseGamesOf(id).and_then([&] { return eraseAllButTheMark(path); });
        });
    };
    // Under a name of its own, so that it holds back no game while it fails.
    profile.storage().replace({.path = playerFolderIn(profile.folder(), id), .run = erase, .after = path});
}

} // namespace

void resetProgress(Profile& profile, const Player& player)
{
    // The successor is written first, so that a crash in between leaves both players rather than none.
    const QString successor = newPlayerId();
    QString name;
    changeDataOf(profile, player.id, [&](const Settings& data) { name = data.get(playerNameSetting); });
    profile.folder().mkpath(playerFolderIn(profile.folder(), successor));
    changeDataOf(profile, successor, [&](Settings& data) { data.set(playerNameSetting, name); });
    markAsRemoved(profile, player.id, Removal::Reset, successor);
    profile.switchPlayer(player.id == profile.player().id ? successor : profile.player().id);
    profile.flush();
}

void deletePlayer(Profile& profile, const Player& player)
{
    const QString successor = profile.players().size() == 1 ? newPlayerId() : QString();
    markAsRemoved(profile, player.id, Removal::Deleted, successor);
    profile.switchPlayer(successor.isEmpty() ? profile.player().id : successor);
    profile.flush();
}

std::vector<PlayerBackup> playerBackupsIn(Profile& profile)
{
    std::vector<PlayerBackup> backups;
    for (const QString& id : playerIdsIn(profile.folder())) {
        const Settings data(playerDataPathIn(profile.folder(), id), profile.storage());
        const QString name = data.get(playerNameSetting);
        if (const Removal removal = removalIn(data); removal == Removal::Reset || removal == Removal::Deleted)
            backups.push_back({{id, name.isEmpty() ? Profile::tr("Player") : name},
                               removal,
                               QDateTime::fromString(data.get(removalDateSetting), Qt::ISODateWithMs)});
    }
    std::ranges::sort(backups, std::greater(), &PlayerBackup::date);
    return backups;
}

void restoreBackup(Profile& profile, const QString& id)
{
    QString successor;
    changeDataOf(profile, id, [&](Settings& data) {
        setRemoval(data, Removal::None);
        successor = data.get(successorSetting);
    });
    const std::vector<Player> players = profile.players();
    if (std::ranges::count(players, successor, &Player::id) > 0 && !hasGamesOrSaves(profile, successor))
        markAsRemoved(profile, successor, Removal::Erased);
    profile.switchPlayer(id);
    profile.flush();
}

void eraseBackup(Profile& profile, const QString& id)
{
    markAsRemoved(profile, id, Removal::Erasing);
    applyRemovals(profile);
}

void applyRemovals(Profile& profile)
{
    const QMap<QString, Removal> removed = removedPlayersIn(profile.folder(), profile.storage());
    profile.scores().hidePlayers({removed.keyBegin(), removed.keyEnd()});
    for (const QString& id : removed.keys(Removal::Erasing))
        queueErasing(profile, id);
}

} // namespace tercet

#pragma once

#include "app/storage/removal.h"
#include "app/storage/scoreentry.h"

// Resetting and deleting players, and undoing that. No game may be open meanwhile, since the current player
// may change. None of it waits for the disk.
namespace tercet {

class Profile;

/// A player as they were when they were reset or deleted.
struct PlayerBackup {
    Player player;
    Removal removal = Removal::Deleted;
    QDateTime date;
};

/// Gives the player a new start under the same name.
void resetProgress(Profile& profile, const Player& player);
/// If that is the current player, the one who played last takes over, or else a new one.
void deletePlayer(Profile& profile, const Player& player);

/// Newest first.
[[nodiscard]] std::vector<PlayerBackup> playerBackupsIn(Profile& profile);
/// Makes them the current player. Whoever was made to take their place remains, unless they have yet to play.
void restoreBackup(Profile& profile, const QString& id);
/// Erases their games, saves and name for good.
void eraseBackup(Profile& profile, const QString& id);

/// Keeps the games of removed players out of the lists, and goes on with any erasing that was cut short.
void applyRemovals(Profile& profile);

} // namespace tercet

#pragma once

#include "app/session/packlevel.h"
#include "app/storage/scoreentry.h"

// What is done with a pack that has been read, as it enters the library. Any thread may call the first two.
namespace tercet {

class Notices;
class Profile;

/// The index of the first level that can be played, or why the very first cannot. A file with nothing to play
/// would only clutter the library, or replace a good version of itself.
[[nodiscard]] Result<int> firstPlayableIn(const Pack& pack);

/// The solutions and saved games that come with the levels, as they are to be stored. What is wrong with any
/// is added to `warnings`. Those that name no author are known by their `file`.
[[nodiscard]] std::vector<NewScore> gamesIn(const Pack& pack, const QString& packTitle, const QString& file,
                                            Warnings& warnings);

/// Adds them to the player's solutions, and tells how many are new.
void storeImportedGames(Profile& profile, Notices& notices, const std::vector<NewScore>& games);

} // namespace tercet

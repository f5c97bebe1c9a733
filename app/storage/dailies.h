#pragma once

#include "core/game/level.h"

#include <QDate>

// Daily puzzles, and the streak of days on which the player won them.
namespace tercet {

class Profile;
class Settings;

/// Records that the player has started this level as the puzzle of that day.
void recordDailyStart(Settings& playerData, const Level& level, QDate day);
/// The day that a game of this level counts for, if it ends `today`: the level must be the daily that was
/// started last, and `today` its day or the next. Otherwise the date is null.
[[nodiscard]] QDate dayOfDaily(const Settings& playerData, const Level& level, QDate today);

/// With full Credit.
[[nodiscard]] bool hasWonDaily(Profile& profile, const Mode& mode, QDate day);
/// The number of days won in a row up to today, or up to yesterday if today's is not won yet.
[[nodiscard]] int streakOf(Profile& profile, const Mode& mode, QDate today);

} // namespace tercet

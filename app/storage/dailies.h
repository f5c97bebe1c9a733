#pragma once

#include "app/storage/scoreentry.h"

#include <set>

// Daily puzzles, and the streak of days on which the player won them.
namespace tercet {

class Profile;
class Settings;

/// Records that the player has started this level, `today`, as the puzzle of that day.
void recordDailyStart(Settings& playerData, const Level& level, QDate day,
                      QDate today = QDate::currentDate());
/// What a game of this level counts for, if it ends `today`. It is in time if the level was first started on
/// its day, and `today` is that or the next.
[[nodiscard]] DailyDay dayOfDaily(const Settings& playerData, const Level& level, QDate today);

/// In time, and with full Credit.
[[nodiscard]] bool hasWonDaily(Profile& profile, const Mode& mode, QDate day);
/// The days that were won under AwardRules::AnyWin, whose games do not name their day.
[[nodiscard]] std::set<QDate> dailiesWonUnderOldRules(const Settings& playerData, const Mode& mode);

/// The number of days won in a row up to today, or up to yesterday if today's is not won yet.
[[nodiscard]] int streakOf(Profile& profile, const Mode& mode, QDate today);
/// The same for the days on which the puzzle of any mode was won.
[[nodiscard]] int streakOf(Profile& profile, QDate today);

} // namespace tercet

#pragma once

#include "core/game/level.h"

#include <QDate>

// Which daily puzzles a player has won, kept in their own data.

namespace tercet {

class Settings;

/// Records that the player has started this level as the puzzle of that day.
void recordDailyStart(Settings& playerData, const Level& level, QDate day);
/// Called for any win. It counts if the level is the daily that was started last, and `today` is its day
/// or the next.
void recordDailyWin(Settings& playerData, const Level& level, QDate today);

[[nodiscard]] bool hasWonDaily(const Settings& playerData, const Mode& mode, QDate day);
/// The number of days won in a row up to today, or up to yesterday if today's is not won yet.
[[nodiscard]] int streakOf(const Settings& playerData, const Mode& mode, QDate today);

} // namespace tercet

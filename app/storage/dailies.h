#pragma once

#include "core/game/level.h"

#include <QDate>

// Which daily puzzles a player has won, kept in their own data.

namespace tercet {

class Settings;

/// Notes that this level is the puzzle of that day.
void recordDailyStart(Settings& playerData, const Level& level, QDate day);
/// It counts if the level is the last daily that was noted, and is won on its day or the next.
void recordDailyWin(Settings& playerData, const Level& level, QDate today);

[[nodiscard]] bool hasWonDaily(const Settings& playerData, const Mode& mode, QDate day);
/// The days in a row up to today; or up to yesterday, while today's is open.
[[nodiscard]] int streakOf(const Settings& playerData, const Mode& mode, QDate today);

} // namespace tercet

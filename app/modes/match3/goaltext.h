#pragma once

#include "core/match3/game.h"
#include "core/match3/milestones.h"

#include <QString>

namespace tercet::match3 {

// Goals, ranks and endings in words.

/// "red hearts"
[[nodiscard]] QString goalName(const Goal& goal);
/// "4 red hearts"
[[nodiscard]] QString goalText(const Goal& goal, Score amount);
[[nodiscard]] QString rankName(BlitzRank rank);

/// These two are ModeUi's, of a finished game.
[[nodiscard]] QString verdictOf(const Game& game);
[[nodiscard]] QString rankOf(const Game& game);

} // namespace tercet::match3

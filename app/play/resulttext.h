#pragma once

#include "app/storage/progress.h"
#include "app/widgets/award.h"
#include "core/game/record.h"

// How the result of a game is shown: its stars, and its counters and help in words.
namespace tercet {

/// Stars are worked out from the level as it is now, so they follow a corrected par.
[[nodiscard]] Award awardFor(const Level& level, const Counters& win, Credit credit);
[[nodiscard]] Award awardFor(const Level& level, const LevelProgress& progress);

/// "33 moves, 8 pushes", or "2,450 points in 12 moves".
[[nodiscard]] QString countersText(const Counters& counters, const Measure& measure);
/// Empty for the plain one.
[[nodiscard]] QString variantName(Variant variant);
/// "Won", "Lost" or "Unfinished"; and "Finished" for a game that was played for points alone.
[[nodiscard]] QString outcomeText(Status status, Variant variant);
/// "undo, hint", or empty.
[[nodiscard]] QString helpText(HelpSet help);

} // namespace tercet

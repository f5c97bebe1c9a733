#pragma once

#include "app/storage/scoreentry.h"
#include "app/widgets/starrow.h"

namespace tercet {

class Attempt;
class Profile;

/// What a level is called on the play page, in scores and in the names of files.
struct LevelTitle {
    QString pack;
    /// From 1; 0 for a level that is in no pack.
    int number = 0;
    /// The level's own, which may be empty.
    QString title;

    /// Its own title, or else "Level 3".
    [[nodiscard]] QString shown() const;
};

/// Stores the game that the player has just finished, and keeps a win as a .way file too.
void scoreFinishedGame(const Attempt& attempt, const LevelTitle& title, Profile& profile);

/// Stars are worked out from the level as it is now, so they follow a corrected par.
[[nodiscard]] Award awardFor(const Level& level, const std::optional<Counters>& win);
[[nodiscard]] Award awardFor(const Level& level, const std::optional<Best>& best);

/// "33 moves, 8 pushes", or "2,450 points in 12 moves".
[[nodiscard]] QString countersText(const Counters& counters, const Measure& measure);
/// "undo, hint", or empty.
[[nodiscard]] QString helpText(HelpSet help);

} // namespace tercet

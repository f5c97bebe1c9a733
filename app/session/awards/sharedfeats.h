#pragma once

#include "core/game/feats.h"

namespace tercet {

/// What is tallied across all modes, the journeys and the daily puzzles.
struct SharedFeats {
    /// The modes in which a level is solved.
    Score modesWon = 0;
    /// The most losses of a level before its first win of the player's own.
    Score lossesOvercome = 0;

    Score stars = 0;
    Score chapters = 0;
    /// With three stars of the player's own on each level.
    Score perfectChapters = 0;
    Score chests = 0;
    Score journeys = 0;

    Score dailiesInTime = 0;
    Score dailiesLate = 0;
    Score mostDailiesOfADay = 0;
    Score longestStreak = 0;
};

struct SharedAchievement {
    Score SharedFeats::* feat = nullptr;
    /// Its own `feat` is empty.
    Achievement achievement;
};

[[nodiscard]] const std::vector<SharedAchievement>& sharedAchievements();

} // namespace tercet

#pragma once

#include "core/game/feats.h"

#include <QDateTime>

#include <chrono>

// A player's achievements and statistics. They are a function of the stored games.
namespace tercet {

struct AchievementProgress {
    /// It lasts as long as the program.
    const Achievement* achievement = nullptr;
    /// Null for one that is about no one mode.
    const Mode* mode = nullptr;
    /// Towards its target, and possibly past it.
    Score reached = 0;
    /// Of the game that earned it. Null if none has.
    QDateTime date;

    [[nodiscard]] bool isEarned() const { return date.isValid(); }
    /// From 0 to 1.
    [[nodiscard]] double share() const
    {
        return std::min(1.0, static_cast<double>(reached) / static_cast<double>(achievement->target));
    }
};

/// Of one mode, or of all.
struct PlayStatistics {
    int games = 0;
    /// Without those that the solver or somebody else played, and those that cannot be lost.
    int wins = 0;
    std::chrono::milliseconds time{0};
    /// In the journeys.
    int stars = 0;
    int maxStars = 0;
    /// In time or late.
    int dailies = 0;
};

struct ModeStatistics {
    const Mode* mode = nullptr;
    PlayStatistics play;
    /// The tally of each of its Feats, in the order of their list.
    FeatValues feats;
};

struct AwardsReport {
    /// The shared ones, and then those of each mode.
    std::vector<AchievementProgress> achievements;
    PlayStatistics play;
    int daysPlayed = 0;
    int longestStreak = 0;
    std::vector<ModeStatistics> modes;
};

} // namespace tercet

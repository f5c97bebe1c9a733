#pragma once

#include "app/session/packlevel.h"

#include <optional>
#include <vector>

namespace tercet {

// A journey is a mode's main bundled pack. Its chapters each have a map, and a chest that stars open.

class Profile;
class Progress;
class Settings;

/// Levels that follow each other in a pack under one name.
struct Chapter {
    OpenPackPtr pack;
    /// Its place among the chapters, and that of its first level in the pack. Both are from 0.
    int index = 0;
    int first = 0;
    int size = 0;
    /// Empty in a pack without chapters, which is one chapter.
    QString name;

    /// The index of its last level.
    [[nodiscard]] int finale() const { return first + size - 1; }
};

/// Null for a mode without bundled levels.
[[nodiscard]] OpenPackPtr journeyOf(Profile& profile, const Mode& mode);
/// The mode's other bundled pack, which has the levels that have left its journey. Null if it has none.
[[nodiscard]] OpenPackPtr moreLevelsOf(Profile& profile, const Mode& mode);
[[nodiscard]] bool isJourney(const OpenPack& pack);
[[nodiscard]] std::vector<Chapter> chaptersOf(const OpenPackPtr& pack);
/// Empty for a level that is in no pack.
[[nodiscard]] std::optional<Chapter> chapterOf(const PackLevel& level);

struct ChapterProgress {
    int solved = 0;
    int stars = 0;
    int maxStars = 0;

    /// Three fifths of all: more than bare wins earn, and far from perfect play.
    [[nodiscard]] int chestStars() const { return maxStars * 3 / 5; }
    [[nodiscard]] bool isChestOpen() const { return stars > 0 && stars >= chestStars(); }
};

[[nodiscard]] ChapterProgress progressIn(const Chapter& chapter, const Progress& progress);
/// The sum over all its chapters.
[[nodiscard]] ChapterProgress progressOn(const OpenPackPtr& journey, const Progress& progress);
/// The stars of a mode's journey and of its further bundled levels.
[[nodiscard]] int bundledStarsOf(Profile& profile, const Mode& mode);

/// The first playable level without a win, from `from` on and then from the start of its pack.
[[nodiscard]] std::optional<PackLevel> firstUnsolved(Profile& profile, const PackLevel& from);
/// The index of the level at which the player stands: the first unsolved from the one that they played last.
/// If all are solved it is that one. A player of the former journey goes on at the number that they had
/// reached; `formerIndex` is where they played last there, for a profile that does not say so itself.
[[nodiscard]] int nextStopOn(Profile& profile, const OpenPackPtr& journey,
                             std::optional<int> formerIndex = {});
/// Notes that the player has opened this level of a journey, for `nextStopOn`.
void rememberStop(Settings& playerData, const PackLevel& level);

} // namespace tercet

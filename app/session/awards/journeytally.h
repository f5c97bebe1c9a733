#pragma once

#include "app/session/awards/sharedfeats.h"
#include "app/session/journey.h"
#include "app/storage/progress.h"

namespace tercet {

/// The chapters of all journeys with their levels checked, which any thread may read.
struct JourneyLevels {
    struct CheckedChapter {
        const Mode* mode = nullptr;
        std::vector<std::pair<LevelId, LevelPtr>> levels;
    };

    explicit JourneyLevels(const std::vector<Chapter>& unchecked);

    std::vector<CheckedChapter> chapters;
    /// Indices in `chapters`.
    std::map<LevelId, int> chapterOfLevel;
};

/// Follows the stars and chests of the journeys from game to game.
class JourneyTally {
public:
    /// `levels` must outlive it.
    explicit JourneyTally(const JourneyLevels& levels);

    /// Brings the journeys' part of `feats` up to date.
    void add(const ScoreEntry& game, SharedFeats& feats);
    /// Over all the chapters of its journey.
    [[nodiscard]] ChapterProgress sumFor(const Mode& mode) const;

private:
    struct ChapterState {
        ChapterProgress progress;
        bool isPerfect = false;
    };

    [[nodiscard]] ChapterState stateOf(const JourneyLevels::CheckedChapter& chapter) const;

    const JourneyLevels* m_levels;
    Progress m_progress;
    /// In the order of the chapters.
    std::vector<ChapterState> m_states;
};

} // namespace tercet

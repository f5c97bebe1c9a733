#pragma once

#include "app/session/awards/sharedfeats.h"
#include "app/session/journey.h"
#include "app/storage/progress.h"

namespace tercet {

/// The bundled levels, checked and in their chapters, which any thread may read.
struct JourneyLevels {
    using Levels = std::vector<std::pair<LevelId, LevelPtr>>;

    struct CheckedChapter {
        enum class Role : std::uint8_t { Journey, FormerJourney, MoreLevels };

        const Mode* mode = nullptr;
        Role role = Role::Journey;
        /// Its place in its journey, from 0.
        int index = 0;
        Levels levels;
    };

    /// It reads the drafts of the packs, and none of what they have cached.
    explicit JourneyLevels(const std::vector<OpenPackPtr>& bundled);

    std::vector<CheckedChapter> chapters;
    /// Indices in `chapters`.
    std::multimap<LevelId, int> chaptersOfLevel;
};

/// Follows the stars and chests of the journeys from game to game. What the former journeys gave stays given.
class JourneyTally {
public:
    /// `levels` must outlive it.
    explicit JourneyTally(const JourneyLevels& levels);

    /// Brings the journeys' part of `feats` up to date.
    void add(const ScoreEntry& game, SharedFeats& feats);
    /// Over all its bundled levels.
    [[nodiscard]] ChapterProgress sumFor(const Mode& mode) const;

private:
    struct ChapterState {
        ChapterProgress progress;
        bool isPerfect = false;
    };

    [[nodiscard]] ChapterState stateOf(const JourneyLevels::CheckedChapter& chapter) const;

    [[nodiscard]] ChapterProgress sumFor(const Mode& mode, JourneyLevels::CheckedChapter::Role role) const;

    const JourneyLevels* m_levels;
    Progress m_progress;
    /// In the order of the chapters.
    std::vector<ChapterState> m_states;
};

} // namespace tercet

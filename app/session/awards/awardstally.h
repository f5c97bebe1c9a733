#pragma once

#include "app/session/awards/journeytally.h"
#include "app/session/awards/report.h"

namespace tercet {

/// Is told a player's games, oldest first, and notes the one with which each achievement was earned.
class AwardsTally {
public:
    /// `levels` must outlive it.
    explicit AwardsTally(const JourneyLevels& levels);
    Q_DISABLE_COPY_MOVE(AwardsTally)

    /// A daily that was won under AwardRules::AnyWin. These come before all games.
    void addOldDaily(const Mode& mode, QDate day);
    /// `game` has ScoreDetail::Listing. `feats` is empty if none count.
    void add(const ScoreEntry& game, const FeatValues& feats);

    [[nodiscard]] AwardsReport report() const;

private:
    struct ModeTally {
        ModeStatistics statistics;
        /// For each feat with Feat::Tally::Levels, by its index.
        std::map<std::size_t, std::set<LevelId>> levels;
        std::set<QDate> dailies;
        bool hasSolvedLevel = false;

        void addFeats(const LevelId& level, const FeatValues& values);
    };
    struct Watched {
        AchievementProgress progress;
        /// The tally that it goes by, in `m_shared` or `m_modes`.
        const Score* tally = nullptr;
    };

    [[nodiscard]] ModeTally* tallyOf(const QString& mode);
    void addOutcome(ModeTally& mode, const ScoreEntry& game);
    void addDaily(ModeTally& mode, DailyDay daily);
    void noteEarned(const QDateTime& date);

    JourneyTally m_journeys;
    SharedFeats m_shared;
    std::vector<ModeTally> m_modes;
    std::vector<Watched> m_achievements;
    /// Up to a level's first win with full Credit, after which it is in `m_mastered`.
    std::map<LevelId, int> m_losses;
    std::set<LevelId> m_mastered;
    std::map<QDate, std::set<const Mode*>> m_dailiesInTime;
    std::set<QDate> m_daysPlayed;
};

} // namespace tercet

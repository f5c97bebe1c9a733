#pragma once

#include "app/storage/scoreentry.h"

#include <QSet>

#include <map>
#include <set>

namespace tercet {

/// What a player's stored games say about one level, in one variant.
struct LevelProgress {
    /// The player's bests: of the wins with full Credit.
    std::optional<Best> own;
    /// The best of all wins, also the imported ones and the solver's. Empty if no win is known.
    std::optional<Best> known;
    /// The best of the wins that earn all their stars.
    std::optional<Best> starred;
    bool hasHintedWin = false;
    /// Whether there is a win that is not marked as made of other people's moves or the solver's.
    bool isSolved = false;

    /// 0 to 3, by the level's thresholds of today. Empty if it has none.
    [[nodiscard]] std::optional<int> stars(const Level& level) const;
    /// Whether there is a win that the player made, with hints or without.
    [[nodiscard]] bool isSolvedByPlayer() const { return starred || hasHintedWin; }
};

/// All that a player has earned. It is a function of their stored games and of nothing else, whatever their
/// order and however often one is added.
class Progress {
public:
    void add(const ScoreEntry& game);

    [[nodiscard]] const LevelProgress& of(const LevelId& level, Variant variant = Variant::plain) const;
    /// Of the plain games of a level and of its turned and mirrored twins. Only its own earn it stars.
    [[nodiscard]] LevelProgress withTwins(const Level& level) const;
    using ByLevel = std::map<std::pair<LevelId, Variant>, LevelProgress>;
    /// Every level that has a win.
    [[nodiscard]] const ByLevel& levels() const { return m_levels; }
    /// Of the plain games from before AwardRules::NewJourneys alone.
    [[nodiscard]] const LevelProgress& formerly(const LevelId& level) const;
    /// Games for points alone, such as an endless one, solve no level.
    [[nodiscard]] int solvedLevels() const;
    [[nodiscard]] bool hasWins() const { return !m_levels.empty(); }

    /// With full Credit, and late or in time as `daily` says.
    [[nodiscard]] bool hasWonDaily(const Mode& mode, DailyDay daily) const;
    /// For each level of a mode, the most ScoreEntry::stars of a game.
    [[nodiscard]] std::map<LevelId, int> starsEarnedIn(const Mode& mode) const;
    /// The keys of the BoosterUses in the player's wins.
    [[nodiscard]] const QSet<QString>& boostersInWins() const { return m_boosters; }

private:
    ByLevel m_levels;
    std::map<LevelId, LevelProgress> m_formerLevels;
    /// These two are by the name of the mode.
    std::set<std::tuple<QString, QDate, bool>> m_dailies;
    std::map<QString, std::map<LevelId, int>> m_stars;
    QSet<QString> m_boosters;
};

} // namespace tercet

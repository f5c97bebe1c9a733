#pragma once

#include "core/collapse/goals.h"

#include <compare>
#include <limits>

namespace tercet::collapse {

/// The score, the tiles left, the clicks made and the chicks left, at some point of a game.
struct Totals {
    Score score = 0;
    int left = 0;
    int clicks = 0;
    int chicks = 0;
};

/// Orders finished games: the greater is the better. The members are compared in turn, and the default is
/// below every game.
struct Rank {
    bool meetsGoals = false;
    Score primary = std::numeric_limits<Score>::min();
    Score tieBreak = 0;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

/// What makes one finished game better than another.
struct Objective {
    /// What ranks the games that meet the goals; with `ScoreAlone`, what ranks all games.
    enum class Criterion : std::uint8_t { Score, FewestClicks, ScoreAlone, AnyWin };

    RuleSet rules = RuleSet::SameGame;
    Criterion criterion = Criterion::Score;
    std::optional<int> maxClicks;
    std::optional<Score> minScore;
    std::optional<int> maxLeft;
    GoalRules goals;
    bool hasChicks = false;

    /// Whether the same board is another position when it took more clicks to reach.
    [[nodiscard]] bool countsClicks() const { return maxClicks || criterion == Criterion::FewestClicks; }
    [[nodiscard]] Score bonusFor(const ColorCounts& left) const
    {
        return goals.isRescue ? 0 : endBonus(rules, left);
    }
    [[nodiscard]] bool isMetBy(const Totals& end) const;
    /// `end` includes the end bonus.
    [[nodiscard]] Rank rank(const Totals& end) const;
    /// An optimistic (admissible) bound: no game that goes on from here ends with a higher score, fewer tiles
    /// or fewer clicks. It supposes that each colour can be cleared as one group, and every chick freed.
    [[nodiscard]] Totals bound(const Totals& now, const ColorCounts& counts) const;
};

} // namespace tercet::collapse

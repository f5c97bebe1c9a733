#pragma once

#include "core/collapse/goals.h"
#include "core/collapse/variants.h"
#include "core/game/level.h"

namespace tercet::collapse {

/// What a level decides. A game is won if it ends with every goal met.
struct Setup {
    Tiles tiles;
    RuleSet rules = RuleSet::SameGame;
    std::optional<int> maxClicks;
    /// The goals; there is at least one. Every chick must be freed, and a saved colour leaves no tile.
    std::optional<Score> minScore;
    std::optional<int> maxLeft;
    int chicks = 0;
    GoalRules goals;
    /// The level names no goal and no limit, as a grid of digits does not.
    bool isBare = false;
    std::optional<StarScores> stars;
    /// A good score to play against, or a good number of clicks if those rank.
    std::optional<Score> par;

    /// Where single tiles pop any game clears the board, and a rescue is a race. There clicks rank, unless
    /// the level speaks of a score.
    [[nodiscard]] bool ranksByClicks() const
    {
        return (rules == RuleSet::Slide || goals.isRescue) && !minScore && !stars;
    }
    /// The level's own thresholds, or else those that its par gives.
    [[nodiscard]] std::optional<StarScores> starScores() const;
    /// If clicks rank and there is a par: the most clicks that earn two or three stars.
    [[nodiscard]] std::optional<int> maxClicksFor(int starCount) const;
};

[[nodiscard]] Result<Setup> readSetup(const Draft& draft, int rulesVersion);

class Level final : public tercet::Level {
public:
    Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup);

    [[nodiscard]] const Setup& setup() const { return m_setup; }

    [[nodiscard]] std::string canonicalText() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> start(Seed seed, Variant variant) const override;
    [[nodiscard]] std::optional<int> stars(const Counters& win) const override;
    [[nodiscard]] Metric ranking() const override
    {
        return m_setup.ranksByClicks() ? Metric::Moves : Metric::Measure;
    }

private:
    Setup m_setup;
};

} // namespace tercet::collapse

#pragma once

#include "core/collapse/rules.h"
#include "core/game/level.h"

namespace tercet::collapse {

/// What a level decides. A game is won if it ends with every goal met.
struct Setup {
    Tiles tiles;
    RuleSet rules = RuleSet::SameGame;
    std::optional<int> mostClicks;
    /// The goals; at least one is set.
    std::optional<Score> leastScore;
    std::optional<int> mostLeft;
    std::optional<StarScores> stars;
};

[[nodiscard]] Result<Setup> readSetup(const Draft& draft);

class Level final : public tercet::Level {
public:
    Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup);

    [[nodiscard]] const Setup& setup() const { return m_setup; }

    [[nodiscard]] std::string canonicalText() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> start(Seed seed, Variant variant) const override;
    [[nodiscard]] std::optional<int> stars(const Counters& win) const override;

private:
    Setup m_setup;
};

} // namespace tercet::collapse

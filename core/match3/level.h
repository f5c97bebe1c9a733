#pragma once

#include "core/game/level.h"
#include "core/match3/board.h"

namespace tercet::match3 {

/// What a level decides.
struct Setup {
    /// Its empty cells are drawn from the seed.
    Board layout;
    int colors = 0;
    int mostMoves = 0;
    Score leastScore = 0;
    std::optional<Seed> seed;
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
    [[nodiscard]] std::optional<Seed> fixedSeed() const override { return m_setup.seed; }

private:
    Setup m_setup;
};

} // namespace tercet::match3

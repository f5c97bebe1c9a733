#pragma once

#include "core/game/level.h"
#include "core/match3/movecache.h"
#include "core/match3/setup.h"
#include "core/match3/variants.h"

namespace tercet::match3 {

class Level final : public tercet::Level {
public:
    Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Setup setup);

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    /// It changes no result, only the time that one takes.
    [[nodiscard]] MoveCache& costlyMoves() const { return m_costlyMoves; }

    [[nodiscard]] std::string canonicalText() const override { return match3::canonicalText(m_setup); }
    [[nodiscard]] std::unique_ptr<tercet::Game> start(Seed seed, Variant variant) const override;
    [[nodiscard]] std::optional<int> stars(const Counters& win) const override
    {
        return starsFor(m_setup.stars, win);
    }
    [[nodiscard]] std::optional<Seed> fixedSeed() const override { return m_setup.seed; }

private:
    Setup m_setup;
    mutable MoveCache m_costlyMoves;
};

} // namespace tercet::match3

#pragma once

#include "core/game/level.h"
#include "core/sokoban/layout.h"

namespace tercet::sokoban {

class Level final : public tercet::Level {
public:
    Level(const tercet::Mode& mode, int rulesVersion, const Draft& draft, Layout layout,
          std::optional<int> par);

    [[nodiscard]] const Layout& layout() const { return m_layout; }
    /// The pushes that stars are measured against.
    [[nodiscard]] std::optional<int> par() const { return m_par; }

    /// The most pushes that earn two or three stars in a level that has a par.
    [[nodiscard]] int maxPushesFor(int stars) const
    {
        return m_par.value_or(0) * (stars == 3 ? 105 : 125) / 100;
    }

    [[nodiscard]] std::string canonicalText() const override;
    [[nodiscard]] std::optional<std::string> turnedText(Symmetry symmetry) const override;
    [[nodiscard]] int pieceCount() const override { return m_layout.boxCount; }
    [[nodiscard]] std::unique_ptr<tercet::Game> start(Seed seed, Variant variant) const override;
    [[nodiscard]] std::optional<int> stars(const Counters& win) const override;
    [[nodiscard]] Moves scoredMoves(const Moves& moves, Variant variant) const override;

private:
    Layout m_layout;
    std::optional<int> m_par;
};

} // namespace tercet::sokoban

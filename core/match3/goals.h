#pragma once

#include "core/match3/board.h"

namespace tercet::match3 {

struct Goal {
    enum class Kind : std::uint8_t { Score, Collect, Items, Ice, Chains, Crates, Moss };

    Kind kind = Kind::Score;
    /// Set only in a goal to collect gems.
    Color color = noColor;
    /// The points, gems or items that are asked for. The other kinds ask for all to be cleared.
    Score amount = 0;

    friend auto operator<=>(const Goal&, const Goal&) = default;
};

/// What has been gathered in a game.
struct Tally {
    Score score = 0;
    std::array<int, maxColors> collected{};
    int delivered = 0;
    int mossCleared = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// What is still missing; 0 once the goal is met. Each layer of ice and each hit of a crate counts.
[[nodiscard]] Score remaining(const Goal& goal, const Board& board, const Tally& tally);

} // namespace tercet::match3

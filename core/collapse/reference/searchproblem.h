#pragma once

#include "core/collapse/kernel/packedboard.h"
#include "core/collapse/reference/objective.h"

#include <span>

namespace tercet::collapse {

class Game;

/// A position to play on from, and what to play for.
struct SearchProblem {
    Tiles tiles;
    Totals totals;
    Objective objective;

    /// The problem after these clicks, which must be legal.
    [[nodiscard]] SearchProblem after(std::span<const Cell> clicks) const;
    [[nodiscard]] PackedBoard packed() const { return pack(tiles, objective.rules, objective.goals); }
    /// Whether no click is left.
    [[nodiscard]] bool isOver() const;
};

/// Clicks that play a position to the end of the game, and the rank of that game.
struct Continuation {
    std::vector<Cell> clicks;
    Rank rank;
};

[[nodiscard]] Totals totalsOf(const Game& game);
/// Games that meet the goals rank first. In a run, which has none, the board's score ranks alone.
[[nodiscard]] SearchProblem searchProblemOf(const Game& game);

/// Ranks clicks that end the game.
[[nodiscard]] Continuation continuationOf(const SearchProblem& problem, const std::vector<Cell>& clicks);

/// Whether the numbers of the colours, or a tile that can never go, show that the goals cannot be met.
[[nodiscard]] bool isOutOfReach(const SearchProblem& problem);

[[nodiscard]] Moves movesOf(const std::vector<Cell>& clicks);

} // namespace tercet::collapse

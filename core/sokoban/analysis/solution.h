#pragma once

#include "core/base/budget.h"
#include "core/game/game.h"
#include "core/sokoban/analysis/push.h"

// A search knows a solution as its pushes, and a game as single steps. These turn one into the other.
namespace tercet::sokoban {

/// Which of several shortest walks the keeper takes.
enum class WalkStyle : std::uint8_t {
    /// It keeps its heading where it can, which looks natural.
    Straight,
    /// The one that `WalkFinder::walkTo` gives, which never changes.
    Canonical,
};

/// The pushes among `moves`, which must be legal.
[[nodiscard]] Pushes pushesOf(const BoardGraph& graph, const GraphPosition& start, const Moves& moves);

/// The pushes with the shortest walks between them, up to the first push that leaves every box on a goal.
/// Empty if one of them cannot be made, or if they are more moves than a game may have. On a large board the
/// walks take long to find, and it is empty too if the budget is spent meanwhile.
[[nodiscard]] std::optional<Moves> movesOf(const BoardGraph& graph, const GraphPosition& start,
                                           const Squares& goals, std::span<const Push> pushes,
                                           WalkStyle style = WalkStyle::Straight, const Budget& budget = {});

} // namespace tercet::sokoban

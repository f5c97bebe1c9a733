#pragma once

#include "core/game/record.h"
#include "core/game/search.h"
#include "core/sokoban/layout.h"

namespace tercet::sokoban {

/// After this a hint gives up. The player can cancel it before.
inline constexpr std::chrono::seconds hintTime{10};

/// A solution from the position, polished: without the needless pushes that the time allows to cut.
[[nodiscard]] Answer hintFrom(const Layout& layout, const Position& position, const Budget& budget);

/// A polished way to win from an earlier position of a game.
struct Rescue {
    /// How many moves of the game are kept. `moves` go on from there.
    int cursor = 0;
    Moves moves;
};

/// For a plain game that is lost: the latest position before one of its pushes that can be solved
/// within the budget, which must have a deadline.
[[nodiscard]] std::optional<Rescue> findRescue(const Record& game, const Budget& budget);

} // namespace tercet::sokoban

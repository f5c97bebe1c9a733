#pragma once

#include "app/scene/picture.h"
#include "core/base/symmetry.h"
#include "core/sokoban/game.h"
#include <functional>

// The board is turned before it is drawn, so walls and the keeper stay upright in any view.
namespace tercet::sokoban {

struct Plot {
    bool wall = false;
    bool floor = false;
    bool goal = false;
};

[[nodiscard]] Grid<Plot> plotsOf(const Game& game, Symmetry view);

[[nodiscard]] Ground groundOf(Size size, const std::function<Plot(Cell)>& plotAt);
[[nodiscard]] Ground groundOf(const Game& game, Symmetry view);
/// The keeper comes last.
[[nodiscard]] std::vector<PlacedArt> piecesOf(const Game& game, Symmetry view);

/// `cell` is the level's.
[[nodiscard]] Art boxArt(const Game& game, Cell cell);
[[nodiscard]] bool isKeeperOnGoal(const Game& game);
/// The keeper as the last step left it.
[[nodiscard]] Art keeperArt(const Game& game, Symmetry view);
/// Once the game is won, the keeper turns to the player.
[[nodiscard]] Art restingKeeperArt(const Game& game, Symmetry view);

} // namespace tercet::sokoban

#pragma once

#include "core/sokoban/game.h"

#include <map>

namespace tercet::sokoban {

/// A solution that a player can follow. A game is on the route whenever its boxes stand as they do before one
/// of the solution's pushes and the keeper can walk to that push, whichever way it has walked so far.
class Route {
public:
    Route() = default;
    /// It stays empty unless the ordinary rules play `moves` from `game` to a win.
    Route(Game game, const Moves& moves);

    // These are empty, or 0, if the game is not on the route.

    /// The moves from the game's position to the win.
    [[nodiscard]] std::optional<Moves> movesFrom(const Game& game) const;
    [[nodiscard]] int pushesLeft(const Game& game) const;
    /// The squares that the next box passes over, from its own, until another box is pushed.
    [[nodiscard]] std::vector<Cell> nextTrip(const Game& game) const;

private:
    struct PushOnRoute {
        Cell box;
        Direction direction = Direction::Left;
        /// Its place in `m_moves`.
        std::size_t index = 0;
    };

    /// The latest push of the route that the game could make next.
    [[nodiscard]] std::optional<std::size_t> nextPush(const Game& game) const;

    Moves m_moves;
    std::vector<PushOnRoute> m_pushes;
    /// From the hash of the boxes to the pushes that the route makes while they stand so.
    std::multimap<std::uint64_t, std::size_t> m_pushesByBoxes;
};

} // namespace tercet::sokoban

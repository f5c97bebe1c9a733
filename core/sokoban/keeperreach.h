#pragma once

#include "core/sokoban/game.h"
#include "core/sokoban/passagefinder.h"

namespace tercet::sokoban {

/// The squares that the keeper can get to and leave the boxes as they are. It holds for as long as the keeper
/// only walks.
class KeeperReach {
public:
    /// Through: only by pushing, or in reverse play pulling, boxes aside and putting them back.
    enum class Way : std::uint8_t { None, Walk, Through };

    /// The keeper must not stand on a box, as it may at the start of reverse play. The search for ways
    /// through is bounded: with an `aim` it tries only the boxes near that, and so looks deeper there.
    explicit KeeperReach(const Game& game, std::optional<Cell> aim = std::nullopt);

    /// `game` is of the same level and variant.
    [[nodiscard]] bool holdsFor(const Game& game) const;
    [[nodiscard]] Way wayTo(Cell cell) const;
    /// From a square that the keeper can walk to. Empty if there is no way.
    [[nodiscard]] std::optional<Moves> path(Cell from, Cell to) const;

private:
    BoardGraph m_graph;
    SearchDirection m_direction;
    Grid<bool> m_boxes;
    Passages m_passages;
};

} // namespace tercet::sokoban

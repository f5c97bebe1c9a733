#pragma once

#include "core/match3/fallgraph.h"
#include "core/match3/rowmasks.h"
#include "core/match3/tile.h"

#include <algorithm>

namespace tercet::match3 {

/// What is built into one cell.
struct Fixtures {
    Direction gravity = Direction::Down;
    bool hasWallRight = false;
    bool hasWallBelow = false;
    /// `A` to `Z` for an entrance, its small letter for an exit, or 0.
    char portal = 0;
    std::optional<Direction> conveyor;
    /// What its dispenser gives, or None.
    Piece::Kind load = Piece::Kind::None;

    [[nodiscard]] bool isPortalEntrance() const { return portal >= 'A' && portal <= 'Z'; }
    [[nodiscard]] bool isPortalExit() const { return portal >= 'a'; }
    [[nodiscard]] bool hasDispenser() const { return load != Piece::Kind::None; }

    friend bool operator==(const Fixtures&, const Fixtures&) = default;
};

/// The same for all dispensers of a level.
struct DispenserRules {
    static constexpr int maxReload = 99;
    static constexpr int maxCrowd = 99;
    static constexpr int minFuse = 2;
    static constexpr int maxFuse = 35;

    /// The swaps from one load to the next.
    int reload = 3;
    /// A dispenser holds its load back while so many of that kind are on the board.
    int crowd = 4;
    /// That of a bomb that it gives.
    int fuse = 10;
};

/// The cells of a conveyor, in the order in which it carries a piece. From the last it goes to the first.
using Belt = std::vector<Cell>;

/// The part of a board that no move changes.
struct Terrain {
    Grid<Fixtures> fixtures;
    DispenserRules dispensing;
    /// False in a puzzle.
    bool refills = true;

    // These follow from the above; see `connect`.
    /// From each entrance to its exit.
    std::vector<Shift> portals;
    std::vector<Belt> belts;
    std::vector<Cell> dispensers;
    /// The cells with a wall on that side.
    RowMasks wallsRight;
    RowMasks wallsBelow;
    FallGraph falls;

    /// The cell may lie beyond the edge, where there is nothing.
    [[nodiscard]] const Fixtures& at(Cell cell) const
    {
        static constexpr Fixtures nothing;
        return fixtures.contains(cell) ? fixtures[cell] : nothing;
    }

    [[nodiscard]] bool dispenses(Piece::Kind kind) const
    {
        return std::ranges::any_of(dispensers, [&](Cell cell) { return fixtures[cell].load == kind; });
    }

    [[nodiscard]] bool hasWall(Cell cell, Direction side) const
    {
        const Fixtures& first = at(side == Direction::Left || side == Direction::Up ? cell + side : cell);
        return side == Direction::Left || side == Direction::Right ? first.hasWallRight : first.hasWallBelow;
    }
};

} // namespace tercet::match3

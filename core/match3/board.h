#pragma once

#include "core/game/tileboard.h"

namespace tercet::match3 {

/// What a cell holds.
struct Tile {
    enum class Kind : std::uint8_t { Hole, Empty, Gem };

    Kind kind = Kind::Hole;
    Color color{};

    [[nodiscard]] static constexpr Tile gem(Color color) { return {Kind::Gem, color}; }
    [[nodiscard]] static constexpr Tile empty() { return {Kind::Empty}; }
    [[nodiscard]] constexpr bool isGem() const { return kind == Kind::Gem; }
    [[nodiscard]] constexpr bool isHole() const { return kind == Kind::Hole; }
    friend constexpr bool operator==(Tile, Tile) = default;
};

/// Beyond its edge, `valueAt` gives holes.
using Board = Grid<Tile>;

/// A tile that came into play.
struct Spawn {
    Cell cell;
    Tile tile;
};

} // namespace tercet::match3

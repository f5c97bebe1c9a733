#pragma once

#include "app/scene/picture.h"
#include "core/match3/board.h"

// The pictures of what is built into a board, and no move changes.
namespace tercet::match3 {

/// Where each layer of a board lies, as an offset for `Sprite::setZOffset`.
namespace heights {
inline constexpr qreal paint = -0.7;
inline constexpr qreal ice = -0.5;
inline constexpr qreal rails = -0.3;
inline constexpr qreal pieces = 0;
inline constexpr qreal arrows = 0.3;
inline constexpr qreal fixtures = 0.5;
inline constexpr qreal dispensers = 0.7;
} // namespace heights

/// The bed of a conveyor, which is part of the ground. It has no name off a belt.
[[nodiscard]] Art beltArt(const Terrain& terrain, Cell cell);
/// The sides of the conveyors, which show above paint and ice.
[[nodiscard]] std::vector<PlacedArt> railsOf(const Board& board);
/// One on each edge that a conveyor carries pieces across, in the cell before that edge.
[[nodiscard]] std::vector<PlacedArt> beltArrowsOf(const Board& board);
/// Walls, portals, the ends of belts, the arrows and inlets of gravity, and with `hasItems` the exits of
/// acorns.
[[nodiscard]] std::vector<PlacedArt> fixturesOf(const Board& board, bool hasItems);

/// A place in a picture that is drawn pointing down, once that has been turned.
[[nodiscard]] QPointF turnedPoint(QPointF point, Direction towards);

} // namespace tercet::match3

#pragma once

#include "app/scene/animator.h"
#include "app/scene/picture.h"
#include "core/match3/board.h"

#include <span>

namespace tercet {
class Stage;
enum class Sound : std::uint8_t;
} // namespace tercet

namespace tercet::match3 {

/// Something of a cell's `Floor` that play changes, and that stays where it is.
struct FloorLayer {
    qreal height = 0;
    /// Its art has no name if the cell has none. It may depend on the floors of the eight neighbours.
    PlacedArt (*at)(const Board& board, Cell cell) = nullptr;
    /// Schedules the effects of a change, if it is one of this layer, and returns its sound.
    std::optional<Sound> (*decorate)(Stage& stage, Cell cell, Floor before, Floor after,
                                     Animator::Time time) = nullptr;
};

/// Paint, ice and dispensers.
[[nodiscard]] std::span<const FloorLayer> floorLayers();

} // namespace tercet::match3

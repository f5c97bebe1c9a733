#pragma once

#include "app/scene/stage.h"
#include "app/storage/settings.h"
#include "core/base/symmetry.h"

// What an expert can have shown on and beside the board.
namespace tercet::sokoban {

inline const Setting<bool> rulersSetting{"sokoban/rulers", false};
inline const Setting<bool> keeperReachSetting{"sokoban/keeperReach", false};
inline const Setting<bool> deadSquaresSetting{"sokoban/deadSquares", false};
/// A player who has never played in reverse has no other game to be shown.
inline const Setting<bool> ghostsSetting{"sokoban/ghosts", true};
inline const Setting<bool> goThroughSetting{"sokoban/goThrough", true};

/// The level's columns have letters and its rows numbers, so a square keeps its name in every view.
[[nodiscard]] RulerLabels rulersFor(Size level, Symmetry view);

} // namespace tercet::sokoban

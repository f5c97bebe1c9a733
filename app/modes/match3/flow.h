#pragma once

#include "app/modes/match3/shownprogress.h"
#include "app/modes/match3/terrainsprites.h"
#include "app/play/tilesprites.h"

// How pieces move over the board: down their lanes, and along the conveyors.
namespace tercet::match3 {

/// What the motions act on.
struct FlowParts {
    const PlayContext& context;
    const Board& layout;
    TileSprites& tiles;
    TerrainSprites& terrain;
    ShownProgress& progress;
};

/// Each schedules from `start`, and returns when the board is at rest.
Animator::Time animateFalls(const FlowParts& parts, const std::vector<Fall>& falls, Animator::Time start);
Animator::Time animateBelts(const FlowParts& parts, const std::vector<Shift>& conveyed, Animator::Time start);

} // namespace tercet::match3

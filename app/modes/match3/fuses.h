#pragma once

#include "app/modes/match3/waveanimator.h"
#include "app/play/announcer.h"

// What bombs do at the end of a turn. Each function schedules from `start`, and returns when it is over.
namespace tercet::match3 {

/// The fuses burn, and the dispensers count down with them. A short fuse warns.
Animator::Time animateTicks(const PlayContext& context, WaveAnimator& board, Announcer& announcer,
                            const std::vector<CellChange>& ticks, Animator::Time start);
Animator::Time animateExplosions(const PlayContext& context, Announcer& announcer,
                                 const std::vector<Cell>& bombs, Animator::Time start);

} // namespace tercet::match3

#pragma once

#include "app/play/gauge.h"
#include "core/game/counters.h"
#include "core/game/tileboard.h"

namespace tercet {

/// The score above a bar with three stars. The first star stands at `target`, or halfway to the second if
/// that is 0. Without `stars` there is no bar.
[[nodiscard]] Gauge scoreMeter(Score score, Score target, const std::optional<StarScores>& stars,
                               const std::optional<Best>& best);

} // namespace tercet

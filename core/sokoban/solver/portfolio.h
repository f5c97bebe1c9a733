#pragma once

#include "core/base/budget.h"
#include "core/game/search.h"
#include "core/sokoban/analysis/push.h"

namespace tercet::sokoban {

struct PortfolioResult {
    Answer::Verdict verdict = Answer::Verdict::GaveUp;
    /// A solution, if it is solved. The pushes may pass through a win before their end.
    Pushes pushes;
    /// The positions that it looked at.
    std::int64_t work = 0;
};

/// Runs several searches in turns on the calling thread, forward and backward, until one ends or two meet.
/// `thread` is one of the budget's threads, and chooses the mix of searches and their noise.
[[nodiscard]] PortfolioResult runPortfolio(const BoardGraph& graph, const GraphPosition& start,
                                           const Squares& goals, const Budget& budget, int thread);

} // namespace tercet::sokoban

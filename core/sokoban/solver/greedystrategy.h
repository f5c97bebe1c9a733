#pragma once

#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/solver/strategy.h"

namespace tercet::sokoban {

/// Greedy best-first search by single pushes: the position with the lowest bound on the pushes left goes
/// first. It takes the least time for each position, so it suits small levels and the very largest.
class GreedyStrategy final : public Strategy {
public:
    GreedyStrategy(DeadlockDetector& deadlocks, Meter& meter)
        : m_deadlocks(&deadlocks),
          m_meter(&meter),
          m_assignment(deadlocks.targets())
    {
    }

    FeatureCell expand(SearchState& state, const BitWord* parentFeatures, BitWord* features,
                       std::vector<RankedMove>& moves) override;
    [[nodiscard]] int featureWords() const override { return 0; }
    [[nodiscard]] int noveltyWords() const override { return 0; }

private:
    DeadlockDetector* m_deadlocks;
    Meter* m_meter;
    Assignment m_assignment;
};

} // namespace tercet::sokoban

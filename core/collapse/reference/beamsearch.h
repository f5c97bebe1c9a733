#pragma once

#include "core/base/budget.h"
#include "core/collapse/reference/evaluator.h"
#include "core/collapse/reference/searchproblem.h"

namespace tercet::collapse {

struct BeamConfig {
    /// The positions that are kept in each layer.
    int width = 1;
    /// The most clicks that are tried in a position.
    int maxBranching = std::numeric_limits<int>::max();
    /// Unless it is 0, it adds a little noise to every value, so that beams of one width find different
    /// games.
    std::uint64_t noiseSeed = 0;
    /// The search goes on to the end of a game even when the budget is spent.
    bool mustFinish = false;
};

struct BeamResult {
    /// The best game found, if that is better than the one to beat.
    std::optional<Continuation> improvement;
    /// Proved: no game from the start is better than the improvement, or than the one to beat if there is
    /// none.
    bool isExhaustive = false;
};

/// The noise that a BeamConfig asks for. A position has the same by whichever way it is reached.
class BeamNoise {
public:
    BeamNoise(const BeamConfig& config, const Evaluator& evaluator)
        : m_seed(config.noiseSeed),
          m_most(config.noiseSeed == 0 ? 0 : evaluator.crowdingPenalty() / 2)
    {
    }

    [[nodiscard]] Value of(std::uint64_t hash) const
    {
        return (static_cast<Value>(((hash ^ m_seed) * hashMultiplier) >> 56U) * m_most) >> 8;
    }

private:
    std::uint64_t m_seed;
    Value m_most;
};

/// A kind of beam search, and what it costs.
struct BeamMethod {
    /// One search for a game that ranks above `toBeat`. A start without a click gives no game.
    BeamResult (*search)(const SearchProblem& problem, const Evaluator& evaluator, const Rank& toBeat,
                         const BeamConfig& config, Meter& meter);
    /// The memory, and the positions that it usually looks at, for each unit of width.
    std::int64_t (*bytesPerWidth)(std::int64_t tiles, std::int64_t boardBytes);
    std::int64_t (*workPerWidth)(std::int64_t tiles);

    /// The widest beam that stays within `bytes`.
    [[nodiscard]] int maxWidth(const SearchProblem& problem, std::int64_t bytes) const;
};

/// The reference beam, which evaluates every click. Positions compete in layers: with those that have as many
/// tiles left, or that took as many clicks where clicks count.
[[nodiscard]] BeamResult searchBeam(const SearchProblem& problem, const Evaluator& evaluator,
                                    const Rank& toBeat, const BeamConfig& config, Meter& meter);
[[nodiscard]] const BeamMethod& referenceBeam();

/// The positions on a board of this size that take about as long as `work` positions do on one of up to
/// 16x16.
[[nodiscard]] std::int64_t scaledWork(Size size, std::int64_t work);

} // namespace tercet::collapse

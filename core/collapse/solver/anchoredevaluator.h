#pragma once

#include "core/collapse/reference/evaluator.h"
#include "core/collapse/solver/reordering.h"
#include "core/collapse/solver/solverkernel.h"

#include <bitset>

namespace tercet::collapse {

/// Keeps a beam near a game that is known to end well. It takes a penalty from another evaluator's value for
/// each column that never looked like that in the game, and a much smaller one within a strip. So the beam
/// spends its width on the strip, and elsewhere follows the game unless it sees better.
class AnchoredEvaluator final : public Evaluator {
public:
    /// `clicks` are the game, from `start`, and only beams from there may use it. The penalty is in percent
    /// of the crowding penalty. `inner` must outlive it.
    AnchoredEvaluator(const Evaluator& inner, const PackedBoard& start, std::span<const Cell> clicks,
                      Strip strip, int penaltyPercent);

    [[nodiscard]] Value evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                 const ColorCounts& counts) const override;
    [[nodiscard]] Value crowdingPenalty() const override { return m_inner->crowdingPenalty(); }

private:
    /// Columns are told apart by so many bits of their hashes.
    static constexpr unsigned hashBits = 15;

    const Evaluator* m_inner;
    const SolverKernel* m_kernel;
    std::bitset<std::size_t{1} << hashBits> m_knownColumns;
    /// For each column.
    std::vector<Value> m_penalties;
};

} // namespace tercet::collapse

#pragma once

#include "core/collapse/reference/evaluator.h"
#include "core/collapse/solver/solverkernel.h"

namespace tercet::collapse {

/// The SameGame score so far plus a TileNetwork's estimate of the rest. It has a cache, so each thread needs
/// its own.
class TileEvaluator final : public Evaluator {
public:
    /// The value of one point.
    static constexpr Value point = 1 << Network::valueBits;

    /// The cache takes at most `bytes`. The network must outlive it.
    TileEvaluator(const TileNetwork& network, std::int64_t bytes,
                  InstructionSet instructions = fastestInstructionSet());

    [[nodiscard]] Value evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                 const ColorCounts& counts) const override;
    [[nodiscard]] Value crowdingPenalty() const override;

private:
    /// Begins again with an empty cache of 2^bits entries.
    void resizeCache(int bits) const;

    const TileNetwork* m_network;
    InstructionSet m_instructions;
    int m_maxCacheBits;
    mutable const Kernel* m_startKernel = nullptr;
    mutable const SolverKernel* m_kernel = nullptr;
    mutable std::int64_t m_evaluations = 0;
    mutable std::vector<TileCache::ColumnKey> m_keys;
    mutable std::vector<TileCache::ColumnSum> m_sums;
    mutable std::vector<TileCache::SavedAlone> m_alone;
    mutable TileCache m_cache;
};

} // namespace tercet::collapse

#include "core/collapse/solver/tileevaluator.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tercet::collapse {
namespace {

/// The cache starts small, so that a short search does not wait for it, and doubles whenever there have been
/// so many evaluations for each entry. Past the largest size, more is lost in waiting for memory than is
/// saved.
constexpr int minCacheBits = 10;
constexpr int maxCacheBits = 17;
constexpr std::int64_t evaluationsPerEntry = 8;
constexpr std::int64_t cacheEntryBytes =
    sizeof(TileCache::ColumnKey) + sizeof(TileCache::ColumnSum) + sizeof(TileCache::SavedAlone);
/// See Evaluator::crowdingPenalty.
constexpr int crowdingPoints = 35;

} // namespace

TileEvaluator::TileEvaluator(const TileNetwork& network, std::int64_t bytes, InstructionSet instructions)
    : m_network(&network),
      m_instructions(instructions),
      m_maxCacheBits(
          std::min(maxCacheBits,
                   static_cast<int>(std::bit_width(static_cast<std::uint64_t>(bytes / cacheEntryBytes))) - 1))
{
    resizeCache(minCacheBits);
}

void TileEvaluator::resizeCache(int bits) const
{
    const std::size_t entries = std::size_t{1} << bits;
    m_keys.assign(entries, {});
    m_sums.resize(entries);
    m_alone.assign(entries, {});
    m_cache = {bits, m_keys.data(), m_sums.data(), m_alone.data()};
}

Value TileEvaluator::evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                              const ColorCounts& counts) const
{
    // A later search of the same game may start from a board that is small enough for another kernel.
    if (std::exchange(m_startKernel, start.kernel) != start.kernel)
        m_kernel = &solverKernelFor(*start.kernel, m_instructions);
    if (++m_evaluations > evaluationsPerEntry << m_cache.bits && m_cache.bits < m_maxCacheBits)
        resizeCache(m_cache.bits + 1);
    return (totals.score * point) + m_kernel->estimate(*m_network, start.rules, board, counts, m_cache);
}

Value TileEvaluator::crowdingPenalty() const
{
    return crowdingPoints * point;
}

} // namespace tercet::collapse

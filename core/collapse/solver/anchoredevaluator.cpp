#include "core/collapse/solver/anchoredevaluator.h"

namespace tercet::collapse {
namespace {

/// Within the strip the penalty is so many times smaller.
constexpr int stripDivisor = 5;

} // namespace

AnchoredEvaluator::AnchoredEvaluator(const Evaluator& inner, const PackedBoard& start,
                                     std::span<const Cell> clicks, Strip strip, int penaltyPercent)
    : m_inner(&inner),
      m_kernel(&solverKernelFor(*start.kernel))
{
    const int columnBits = start.kernel->columnBits();
    for (int x = 0; x < start.kernel->planeWords() * 64 / columnBits; ++x)
        m_penalties.push_back(inner.crowdingPenalty() * penaltyPercent / 100 /
                              (strip.contains(x) ? stripDivisor : 1));

    // An empty column has the hash 0.
    m_knownColumns.set(0);
    std::vector<Word> board = start.words;
    for (const Cell click : clicks) {
        const SolverKernel::ColumnHashes hashes = m_kernel->columnHashes(board.data());
        for (std::size_t x = 0; x < m_penalties.size(); ++x)
            m_knownColumns.set(hashes[x] >> (32 - hashBits));
        m_kernel->play(board.data(), (click.x * columnBits) + start.height - 1 - click.y, board.data());
    }
}

Value AnchoredEvaluator::evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                  const ColorCounts& counts) const
{
    Value value = m_inner->evaluate(start, board, totals, counts);
    const SolverKernel::ColumnHashes hashes = m_kernel->columnHashes(board);
    for (std::size_t x = 0; x < m_penalties.size(); ++x)
        value -= m_penalties[x] * static_cast<Value>(!m_knownColumns[hashes[x] >> (32 - hashBits)]);
    return value;
}

} // namespace tercet::collapse

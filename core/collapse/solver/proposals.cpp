#include "core/collapse/solver/proposals.h"

#include "core/base/fixedlog.h"

#include <numeric>

namespace tercet::collapse {
namespace {

/// Entries of a table of keys for each unit of the quota. More take time to clear, and confuse fewer keys.
constexpr std::size_t keysPerChosen = 16;
/// The rough sort tells worths apart in steps of 2^bucketBits, down to so many steps under the best.
constexpr int bucketBits = 3;
constexpr int worthBuckets = 512;

} // namespace

ProposalChoice::ProposalChoice(std::size_t quota, Worth penalty)
    : m_quota(quota),
      m_penalty(penalty),
      m_tableSize(std::min<std::size_t>(std::bit_ceil(keysPerChosen * quota), 1U << 16U)),
      m_keyCounts(SimilarityKeys{}.size() * m_tableSize),
      m_buckets(worthBuckets + 1)
{
}

void ProposalChoice::sortRoughly(std::span<const Proposal> proposals)
{
    const Worth best = std::ranges::max(proposals, {}, &Proposal::worth).worth;
    const auto bucketOf = [&](const Proposal& proposal) {
        return std::min((best - proposal.worth) >> bucketBits, worthBuckets - 1);
    };
    std::ranges::fill(m_buckets, 0);
    for (const Proposal& proposal : proposals)
        ++m_buckets[bucketOf(proposal) + 1];
    std::partial_sum(m_buckets.begin(), m_buckets.end(), m_buckets.begin());
    m_sorted.resize(proposals.size());
    for (int index = 0; const Proposal& proposal : proposals)
        m_sorted[m_buckets[bucketOf(proposal)]++] = {proposal.keys, index++};
}

std::span<const ProposalChoice::Chosen> ProposalChoice::choose(std::span<const Proposal> proposals)
{
    sortRoughly(proposals);
    std::ranges::fill(m_keyCounts, 0);
    m_chosen.resize(proposals.size());
    for (const Sorted& sorted : m_sorted) {
        // The sum of the logarithms of the counts is that of their product.
        std::array<std::uint64_t, 2> products{1, 1};
        for (std::size_t i = 0; i < sorted.keys.size(); ++i) {
            std::uint16_t& count = m_keyCounts[(i * m_tableSize) + (sorted.keys[i] & (m_tableSize - 1))];
            count = static_cast<std::uint16_t>(count + (count < 0xffff ? 1 : 0));
            products[i % 2] *= count;
        }
        m_chosen[sorted.index].penalty = (m_penalty * (fixedLog2(products[0]) + fixedLog2(products[1]))) >> 8;
    }
    for (int index = 0; Chosen & chosen : m_chosen) {
        chosen.rating = proposals[index].worth - chosen.penalty;
        chosen.index = index++;
    }
    keepBest(m_chosen, m_quota, &Chosen::rating, m_scratch);
    return m_chosen;
}

} // namespace tercet::collapse

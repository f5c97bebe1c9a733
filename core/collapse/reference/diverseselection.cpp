#include "core/collapse/reference/diverseselection.h"

#include "core/base/fixedlog.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {
namespace {

/// Entries of a table of keys for each unit of width. More take memory and confuse fewer keys.
constexpr std::size_t tableSizePerWidth = 16;

} // namespace

SimilarityKeys similarityKeysOf(const Word* board, int columnBits, int planeWords, const ColorCounts& counts)
{
    const Word lowRows =
        columnBits == 16 ? 0x000f000f000f000fU : (columnBits == 32 ? 0x0000000f0000000fU : 0xfU);
    std::array<std::uint64_t, SimilarityKeys{}.size()> parts{};
    for (int quarter = 0, word = 0; quarter < 4; ++quarter) {
        for (; word < (quarter + 1) * planeWords / 4; ++word) {
            parts[quarter] *= hashMultiplier;
            for (int plane = 0; plane < planeCount; ++plane)
                parts[quarter] += (board[(plane * planeWords) + word] & lowRows) << (4 * plane);
        }
    }
    for (std::uint64_t color = 0; color < counts.size(); ++color) {
        const auto count = static_cast<std::uint64_t>(counts[color]);
        parts[4] = (parts[4] * 131) + (count / tileCountStep);
        parts[5] = std::max(parts[5], (count << 4U) + color);
    }
    SimilarityKeys keys{};
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i] = static_cast<std::uint16_t>(((parts[i] ^ (parts[i] >> 31U)) * hashMultiplier) >> 48U);
    return keys;
}

DiverseSelection::DiverseSelection(int width, Value penalty)
    : m_width(width),
      m_penalty(penalty),
      m_tableSize(std::min<std::size_t>(std::bit_ceil(tableSizePerWidth * m_width), 1U << 16U)),
      m_keyCounts(SimilarityKeys{}.size() * m_tableSize)
{
}

std::optional<Value> DiverseSelection::keepBest(std::vector<BeamCandidate>& candidates, std::size_t sorted)
{
    if (candidates.size() <= m_width)
        return std::nullopt;
    // Sort by value. The order is total, so that every standard library sorts alike.
    const auto isBetter = [](const ValuedIndex& a, const ValuedIndex& b) {
        return a.value > b.value || (a.value == b.value && a.index < b.index);
    };
    m_entries.resize(candidates.size());
    m_merged.resize(candidates.size());
    for (std::uint32_t i = 0; i < candidates.size(); ++i)
        m_entries[i] = {candidates[i].value, i};
    const auto middle = m_entries.begin() + static_cast<std::ptrdiff_t>(sorted);
    std::sort(middle, m_entries.end(), isBetter);
    std::merge(m_entries.begin(), middle, middle, m_entries.end(), m_merged.begin(), isBetter);

    // From the best down, take the penalty for the keys that have been seen so far.
    const auto countOf = [&](const SimilarityKeys& keys, std::size_t i) -> std::uint32_t& {
        return m_keyCounts[(i * m_tableSize) + (keys[i] & (m_tableSize - 1))];
    };
    for (ValuedIndex& entry : m_merged) {
        int crowding = 0;
        for (std::size_t i = 0; i < SimilarityKeys{}.size(); ++i)
            crowding += fixedLog2(++countOf(candidates[entry.index].keys, i));
        entry.value -= (m_penalty * crowding) >> 8;
    }
    for (const BeamCandidate& candidate : candidates) {
        for (std::size_t i = 0; i < SimilarityKeys{}.size(); ++i)
            countOf(candidate.keys, i) = 0;
    }

    // Keep those that are then among the best.
    m_entries = m_merged;
    std::ranges::nth_element(m_entries, m_entries.begin() + static_cast<std::ptrdiff_t>(m_width) - 1,
                             isBetter);
    const ValuedIndex last = m_entries[m_width - 1];
    m_kept.clear();
    for (const ValuedIndex& entry : m_merged) {
        if (!isBetter(last, entry))
            m_kept.push_back(candidates[entry.index]);
    }
    candidates = m_kept;
    return last.value;
}

} // namespace tercet::collapse

#pragma once

#include "core/collapse/reference/evaluator.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {

/// A Value in 32 bits, since a wide beam holds millions. Its unit is about a hundredth of the evaluator's
/// crowding penalty.
using Worth = std::int32_t;
inline constexpr Worth lowestWorth = std::numeric_limits<Worth>::min();

class WorthScale {
public:
    explicit WorthScale(const Evaluator& evaluator)
        : m_shift(
              static_cast<int>(std::bit_width(static_cast<std::uint64_t>(evaluator.crowdingPenalty()) >> 7U)))
    {
    }

    /// It leaves room for sums and differences of a few.
    [[nodiscard]] Worth worthOf(Value value) const
    {
        constexpr Value most = Value{1} << 28;
        return static_cast<Worth>(std::clamp(value >> m_shift, -most, most));
    }

private:
    int m_shift;
};

/// Leaves the `count` entries with the highest `worth`, in their order. Of equal ones the first stay. Returns
/// the lowest that stays, or `lowestWorth` if none had to go.
template <typename Entry>
Worth keepBest(std::vector<Entry>& entries, std::size_t count, Worth Entry::* worth,
               std::vector<Worth>& scratch)
{
    if (entries.size() <= count)
        return lowestWorth;
    scratch.resize(entries.size());
    std::ranges::transform(entries, scratch.begin(), worth);
    const auto last = scratch.begin() + static_cast<std::ptrdiff_t>(count) - 1;
    std::ranges::nth_element(scratch, last, std::greater());
    const Worth lowest = *last;
    auto ties = std::count(scratch.begin(), last + 1, lowest);
    std::size_t kept = 0;
    for (const Entry& entry : entries) {
        const bool stays = entry.*worth == lowest ? ties-- > 0 : entry.*worth > lowest;
        entries[kept] = entry;
        kept += stays ? 1 : 0;
    }
    entries.resize(kept);
    return lowest;
}

} // namespace tercet::collapse

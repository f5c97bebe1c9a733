#pragma once

#include "core/collapse/reference/diverseselection.h"
#include "core/collapse/solver/clickmemory.h"

#include <span>

namespace tercet::collapse {

/// A click that waits for its layer's turn, and has not been made.
struct Proposal {
    /// What the position after it is expected to be worth.
    Worth worth = 0;
    std::int32_t parent = 0;
    /// After the click.
    std::int32_t score = 0;
    ClickMemory::Key key;
    SimilarityKeys keys{};
    std::uint16_t bit = 0;
};

/// Tells which SimilarityKeys of a position a click changes, without making it. Like clicks change like keys
/// alike.
class KeyForecast {
public:
    KeyForecast(const Kernel& kernel, const Word* board, const ColorCounts& counts)
        : m_keys(similarityKeysOf(board, kernel.columnBits(), kernel.planeWords(), counts)),
          m_counts(&counts),
          m_plentiful(static_cast<int>(std::ranges::max_element(counts) - counts.begin())),
          m_quarterBits(std::countr_zero(static_cast<unsigned>(kernel.planeWords())) + 4)
    {
    }

    [[nodiscard]] SimilarityKeys after(const ListedClick& click) const
    {
        SimilarityKeys keys = m_keys;
        const auto change = [&](int key, bool changes, std::uint32_t by) {
            keys[key] = static_cast<std::uint16_t>(keys[key] + (by * static_cast<std::uint32_t>(changes)));
        };
        const int before = (*m_counts)[click.color];
        const int steps = (before / tileCountStep) - ((before - click.tiles) / tileCountStep);
        change(click.bit >> m_quarterBits, click.isLow, click.ownColumns >> 16U);
        change(4, true, static_cast<std::uint32_t>(steps * (click.color + 3) * (click.color + 3)) * 0x9e37U);
        change(5, click.color == m_plentiful, static_cast<std::uint32_t>(click.tiles) * 0x9e37U);
        return keys;
    }

private:
    SimilarityKeys m_keys;
    const ColorCounts* m_counts;
    int m_plentiful;
    /// A quarter of a plane has 2^m_quarterBits bits.
    int m_quarterBits;
};

/// Chooses the proposals that are worth making, by the rule of DiverseSelection. A layer has many more of
/// them than it has candidates, so they are sorted only roughly, in linear time.
class ProposalChoice {
public:
    struct Chosen {
        int index = 0;
        Worth penalty = 0;
        /// Its worth less its penalty.
        Worth rating = 0;
    };

    /// `penalty` is lost for each key, at each doubling of the proposals that share it.
    ProposalChoice(std::size_t quota, Worth penalty);

    /// Up to the quota, in their order. Valid until the next call.
    [[nodiscard]] std::span<const Chosen> choose(std::span<const Proposal> proposals);

private:
    struct Sorted {
        SimilarityKeys keys{};
        int index = 0;
    };

    /// Fills `m_sorted`, from the best down.
    void sortRoughly(std::span<const Proposal> proposals);

    std::size_t m_quota;
    Worth m_penalty;
    std::size_t m_tableSize;
    /// A hash table for each kind of key, of how many proposals have it.
    std::vector<std::uint16_t> m_keyCounts;
    std::vector<int> m_buckets;
    std::vector<Sorted> m_sorted;
    std::vector<Chosen> m_chosen;
    std::vector<Worth> m_scratch;
};

} // namespace tercet::collapse

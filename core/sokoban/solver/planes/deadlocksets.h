#pragma once

#include "core/sokoban/solver/planes/planerules.h"

namespace tercet::sokoban {

/// Small sets of boxes that are proved lost while the keeper is in a certain part of the floor. Each shows
/// every position that contains it to be a deadlock.
template <int Words>
class DeadlockSets {
public:
    using Set = Plane<Words>;

    [[nodiscard]] int size() const { return static_cast<int>(m_sets.size()); }
    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

    void add(const Pattern<Words>& set)
    {
        const Entry entry{signatureOf(set.boxes), size()};
        m_sets.push_back(set);
        m_all.push_back(entry);
        m_byBox.resize(std::size_t{64} * Words);
        set.boxes.forEach([&](int box) { m_byBox[box].push_back(entry); });
        // Twice, as the lists have room to grow.
        m_bytes += 2 * static_cast<std::int64_t>(sizeof set + ((set.boxes.count() + 1) * sizeof entry));
    }

    /// Whether the boxes contain a set that has the box `moved`.
    [[nodiscard]] bool match(const Set& boxes, int keeper, int moved) const
    {
        return !m_byBox.empty() && matchAny(m_byBox[moved], boxes, keeper);
    }
    /// The same for any set but the first `known`.
    [[nodiscard]] bool matchNewer(const Set& boxes, int keeper, int known) const
    {
        return matchAny(std::span(m_all).subspan(known), boxes, keeper);
    }

private:
    struct Entry {
        BitWord signature = 0;
        int index = 0;
    };

    /// All words folded into one. Most sets have a bit in it that a position lacks.
    static BitWord signatureOf(const Set& boxes)
    {
        BitWord signature = 0;
        for (const BitWord word : boxes.words)
            signature = std::rotl(signature, 7) | word;
        return signature;
    }

    [[nodiscard]] bool matchAny(std::span<const Entry> entries, const Set& boxes, int keeper) const
    {
        const BitWord lacking = ~signatureOf(boxes);
        return std::ranges::any_of(entries, [&](const Entry& entry) {
            return (entry.signature & lacking) == 0 && !(m_sets[entry.index].boxes - boxes).any() &&
                   m_sets[entry.index].reach.has(keeper);
        });
    }

    std::vector<Pattern<Words>> m_sets;
    std::vector<Entry> m_all;
    std::vector<std::vector<Entry>> m_byBox;
    std::int64_t m_bytes = 0;
};

} // namespace tercet::sokoban

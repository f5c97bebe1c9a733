#pragma once

#include "core/sokoban/analysis/hashtable.h"

#include <algorithm>
#include <bit>

namespace tercet::sokoban {

/// The small best-first searches that decide patterns, and the verdicts that they leave. It knows a pattern
/// only by its hash. Its user holds the boxes, in the order in which they were queued, and makes the pushes.
class PatternSearch {
public:
    enum class Verdict : std::uint8_t { Harmless, Dead, Undecided };

    [[nodiscard]] Verdict verdictOf(std::uint64_t hash) const
    {
        const int known = m_verdicts.find(hash);
        return known == harmless || known == dead ? static_cast<Verdict>(known) : Verdict::Undecided;
    }

    /// Counts a meeting with an undecided pattern. Returns its number if that is 1, 4, 16 and so on, and else
    /// 0. A search that grows with that number keeps the time for a pattern in proportion to what a proof
    /// would save.
    [[nodiscard]] int meet(std::uint64_t hash)
    {
        const int known = m_verdicts.find(hash);
        const int meetings = known == HashTable::none ? 1 : known;
        m_verdicts.set(hash, meetings + 1);
        const auto count = static_cast<unsigned>(meetings);
        return std::has_single_bit(count) && std::countr_zero(count) % 2 == 0 ? meetings : 0;
    }

    /// Starts a search of up to `maxNodes` patterns, with an empty queue.
    void begin(int maxNodes, int boxes)
    {
        m_maxNodes = maxNodes;
        m_nodes.clear();
        m_open.clear();
        // The last node that is expanded may add four for each box.
        m_buckets.assign(std::bit_ceil(2 * static_cast<std::size_t>(maxNodes + (2 * boxes))), -1);
    }

    /// Queues the pattern, unless this search has had it. Returns whether it is new. `room` is the number of
    /// squares that its keeper can reach.
    bool enqueue(std::uint64_t hash, int parent, int boxes, int room)
    {
        std::size_t bucket = (hash >> 20U) & (m_buckets.size() - 1);
        for (; m_buckets[bucket] >= 0; bucket = (bucket + 1) & (m_buckets.size() - 1)) {
            if (m_nodes[m_buckets[bucket]].hash == hash)
                return false;
        }
        m_buckets[bucket] = size();
        m_open.emplace_back((boxes * squaresPerBox) - room, size());
        std::ranges::push_heap(m_open, std::greater());
        m_nodes.push_back({hash, parent});
        return true;
    }

    /// Returns whether the first pattern is proved a deadlock. `expand(index)` queues the undecided children
    /// of a node, and returns true if a child is harmless or the budget ran out.
    template <typename Expand>
    [[nodiscard]] bool provesDead(Expand expand)
    {
        while (!m_open.empty()) {
            // Step 1. Take the most promising node. If the search has grown too large, the pattern stays
            // undecided.
            if (size() > m_maxNodes)
                return false;
            std::ranges::pop_heap(m_open, std::greater());
            const int index = m_open.back().second;
            m_open.pop_back();

            // Step 2. Make its pushes. One harmless child makes the whole line harmless.
            if (expand(index)) {
                for (int each = index; each >= 0; each = m_nodes[each].parent)
                    m_verdicts.set(m_nodes[each].hash, harmless);
                return false;
            }
        }
        // Step 3. No line gets out, so every pattern that was reached is a deadlock.
        for (const Node& node : m_nodes)
            m_verdicts.set(node.hash, dead);
        return true;
    }

    /// The nodes of the last search.
    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    /// The memory of the verdicts, which `forget` frees.
    [[nodiscard]] std::int64_t bytes() const { return m_verdicts.bytes(); }
    void forget() { m_verdicts = {}; }

private:
    /// Values of `m_verdicts`. An undecided pattern has a higher one: 1 + the number of times that it was
    /// met.
    static constexpr int harmless = static_cast<int>(Verdict::Harmless);
    static constexpr int dead = static_cast<int>(Verdict::Dead);
    /// The search goes first where few boxes are left and the keeper has much room, because most patterns are
    /// harmless and that shows it soonest. One box fewer is worth so many squares of room.
    static constexpr int squaresPerBox = 8;

    struct Node {
        std::uint64_t hash = 0;
        int parent = -1;
    };

    HashTable m_verdicts;
    int m_maxNodes = 0;
    std::vector<Node> m_nodes;
    /// A heap of the priority and the index of each node that waits. The lowest comes first.
    std::vector<std::pair<int, int>> m_open;
    /// The indices of this search's nodes by their hashes, with open addressing; -1 is free.
    std::vector<int> m_buckets;
};

} // namespace tercet::sokoban

#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/hashtable.h"
#include "core/sokoban/solver/planes/deadlocksets.h"

namespace tercet::sokoban {

/// Which boxes of a position make its pattern. See PlaneRules.
enum class PatternKind : std::uint8_t { CorralBoundary, BlockedCluster };

/// Proves deadlocks by small searches, as DeadlockPatterns does. It also learns from each proof: it takes
/// boxes out of the pattern for as long as it stays lost, and adds what is left to the DeadlockSets.
template <int Words>
class PatternProver {
public:
    using Set = Plane<Words>;
    using Position = Pattern<Words>;

    /// `firstEffort` is the number of positions that a pattern is searched for when it is first met.
    PatternProver(const PlaneRules<Words>& rules, PatternKind kind, int firstEffort,
                  DeadlockSets<Words>& sets, Meter& meter)
        : m_rules(&rules),
          m_kind(kind),
          m_firstEffort(firstEffort),
          m_sets(&sets),
          m_meter(&meter)
    {
    }

    [[nodiscard]] std::int64_t bytes() const
    {
        return m_verdicts.bytes() + static_cast<std::int64_t>(m_nodes.capacity() * sizeof(Node));
    }
    /// Frees the memory of the verdicts. The sets stay.
    void forget() { m_verdicts = {}; }

    [[nodiscard]] bool isDeadlock(Position position)
    {
        if (!spend() || !relax(position))
            return false;
        const std::uint64_t hash = hashOf(position);
        const int verdict = m_verdicts.find(hash);
        if (verdict == harmless || verdict == dead)
            return verdict == dead;

        // An undecided pattern is searched at its 1st, 4th, 16th, ... meeting, for more positions the oftener
        // it has been met. The time spent on a pattern so stays in proportion to what a proof would save.
        const int meetings = verdict == HashTable::none ? 1 : verdict;
        m_verdicts.set(hash, meetings + 1);
        const auto count = static_cast<unsigned>(meetings);
        const int nodes = m_firstEffort + ((meetings - 1) * nodesPerMeeting);
        if (!std::has_single_bit(count) || std::countr_zero(count) % 2 != 0 || nodes > maxNodes ||
            !search(position, nodes))
            return false;
        learn(position);
        return true;
    }

private:
    /// Values of `m_verdicts`. An undecided pattern has a higher one: 1 + the number of times that it was
    /// met.
    static constexpr int harmless = 0;
    static constexpr int dead = 1;
    /// The lengths of a search. One that is longer than the most would hold up the search that asked.
    static constexpr int minNodes = 4;
    static constexpr int nodesPerMeeting = 6;
    static constexpr int maxNodes = 200'000 / Words;
    /// The search goes first where few boxes are left and the keeper has much room, because most patterns are
    /// harmless and that shows it soonest. One box fewer is worth so many squares of room.
    static constexpr int squaresPerBox = 8;
    /// Larger sets seldom come back, and more sets slow down every position.
    static constexpr int maxSetBoxes = 16;
    static constexpr int maxSets = 200'000 / Words;

    struct Node {
        Position position;
        std::uint64_t hash = 0;
        int parent = -1;
    };

    bool spend() { return m_meter->spend(1, 1 + (Words * Words / 64)); }

    bool relax(Position& position) const
    {
        return m_kind == PatternKind::CorralBoundary ? m_rules->keepCorralBoundary(position)
                                                     : m_rules->keepBlockedCluster(position);
    }

    static std::uint64_t hashOf(const Position& position)
    {
        auto hash = static_cast<std::uint64_t>(position.reach.first() + 1) * 0x9e3779b97f4a7c15U;
        for (const BitWord word : position.boxes.words) {
            hash = (hash ^ word) * 0xbf58476d1ce4e5b9U;
            hash = (hash ^ (hash >> 32U)) * 0x94d049bb133111ebU;
            hash ^= hash >> 29U;
        }
        return hash;
    }

    void learn(Position position)
    {
        if (m_sets->size() >= maxSets || position.boxes.count() > 3 * maxSetBoxes ||
            m_sets->matchNewer(position.boxes, position.reach.first(), 0))
            return;
        const int effort = 2 * (static_cast<int>(m_nodes.size()) + minNodes);
        for (Set untried = position.boxes; untried.any(); untried = untried & position.boxes) {
            const Set box = Set::single(untried.first());
            untried = untried - box;
            Position fewer = m_rules->keeping(position, position.boxes - box);
            if (!spend() || !relax(fewer))
                continue;
            if (const int verdict = m_verdicts.find(hashOf(fewer));
                verdict == dead || (verdict != harmless && search(fewer, effort)))
                position = fewer;
        }
        if (position.boxes.count() <= maxSetBoxes)
            m_sets->add(position);
    }

    /// Queues the pattern, unless this search has had it.
    void enqueue(const Position& position, std::uint64_t hash, int parent)
    {
        std::size_t bucket = (hash >> 20U) & (m_buckets.size() - 1);
        for (; m_buckets[bucket] >= 0; bucket = (bucket + 1) & (m_buckets.size() - 1)) {
            if (m_nodes[m_buckets[bucket]].hash == hash)
                return;
        }
        m_buckets[bucket] = static_cast<int>(m_nodes.size());
        m_open.emplace_back((position.boxes.count() * squaresPerBox) - position.reach.count(),
                            m_nodes.size());
        std::ranges::push_heap(m_open, std::greater());
        m_nodes.push_back({position, hash, parent});
    }

    /// Returns whether the push makes the pattern harmless, or the budget ran out.
    bool push(const Position& parent, int index, int from, Side side)
    {
        const PlaneGeometry<Words>& geometry = m_rules->geometry();
        const int to = from + m_rules->stepOf(side);
        const int keeper = to + geometry.offsetOf(side);
        Position child{(parent.boxes - Set::single(from)) | Set::single(to), Set::single(keeper)};
        if (m_sets->match(child.boxes, keeper, to) ||
            (m_rules->frozen(child.boxes) - m_rules->targets()).any())
            return false;
        // Where the box cuts nothing off, the keeper still has all that it had.
        const Set free = m_rules->floor() - child.boxes;
        if (!parent.reach.has(to) || geometry.cutsNothing(to, free))
            child.reach = child.reach | (parent.reach & free);
        child.reach = geometry.flood(child.reach, free);
        if (!spend() || !relax(child))
            return true;
        const std::uint64_t hash = hashOf(child);
        const int verdict = m_verdicts.find(hash);
        if (verdict != harmless && verdict != dead)
            enqueue(child, hash, index);
        return verdict == harmless;
    }

    /// Returns whether some push makes the node harmless.
    bool expand(int index)
    {
        const Position parent = m_nodes[index].position;
        const Set boxes = m_rules->boxesToMove(parent);
        for (Side side = 0; side < 4; ++side) {
            for (Set left = boxes & m_rules->pushable(side, m_rules->live() - parent.boxes, parent.reach);
                 left.any();) {
                const int box = left.first();
                clearBit(left.words.data(), box);
                if (push(parent, index, box, side))
                    return true;
            }
        }
        return false;
    }

    /// Returns whether the pattern is proved a deadlock.
    [[nodiscard]] bool search(const Position& root, int nodes)
    {
        m_nodes.clear();
        m_open.clear();
        m_buckets.assign(std::bit_ceil(2 * static_cast<std::size_t>(nodes + (2 * root.boxes.count()))), -1);
        enqueue(root, hashOf(root), -1);
        while (!m_open.empty()) {
            if (std::ssize(m_nodes) > nodes)
                return false;
            std::ranges::pop_heap(m_open, std::greater());
            const int index = m_open.back().second;
            m_open.pop_back();
            // One harmless child makes the whole line harmless.
            if (expand(index)) {
                for (int each = index; each >= 0; each = m_nodes[each].parent)
                    m_verdicts.set(m_nodes[each].hash, harmless);
                return false;
            }
        }
        // No line gets out, so every pattern that was reached is a deadlock.
        for (const Node& node : m_nodes)
            m_verdicts.set(node.hash, dead);
        return true;
    }

    const PlaneRules<Words>* m_rules;
    PatternKind m_kind;
    int m_firstEffort;
    DeadlockSets<Words>* m_sets;
    Meter* m_meter;
    HashTable m_verdicts;
    std::vector<Node> m_nodes;
    /// A heap of the priority and the index of each node that waits. The lowest comes first.
    std::vector<std::pair<int, int>> m_open;
    /// The indices of this search's nodes by their hashes, with open addressing; -1 is free.
    std::vector<int> m_buckets;
};

} // namespace tercet::sokoban

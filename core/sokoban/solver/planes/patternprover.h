#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/deadlocks/patternsearch.h"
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
        return m_search.bytes() + static_cast<std::int64_t>(m_nodes.capacity() * sizeof(Position));
    }
    /// Frees the memory of the verdicts. The sets stay.
    void forget() { m_search.forget(); }

    [[nodiscard]] bool isDeadlock(Position position)
    {
        if (!spend() || !relax(position))
            return false;
        const std::uint64_t hash = hashOf(position);
        if (const Verdict verdict = m_search.verdictOf(hash); verdict != Verdict::Undecided)
            return verdict == Verdict::Dead;

        const int meetings = m_search.meet(hash);
        const int nodes = m_firstEffort + ((meetings - 1) * nodesPerMeeting);
        if (meetings == 0 || nodes > maxNodes || !search(position, nodes))
            return false;
        learn(position);
        return true;
    }

private:
    using Verdict = PatternSearch::Verdict;

    /// The lengths of a search. One that is longer than the most would hold up the search that asked.
    static constexpr int minNodes = 4;
    static constexpr int nodesPerMeeting = 6;
    static constexpr int maxNodes = 200'000 / Words;
    /// Larger sets seldom come back, and more sets slow down every position.
    static constexpr int maxSetBoxes = 16;
    static constexpr int maxSets = 200'000 / Words;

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
        const int effort = 2 * (m_search.size() + minNodes);
        for (Set untried = position.boxes; untried.any(); untried = untried & position.boxes) {
            const Set box = Set::single(untried.first());
            untried = untried - box;
            Position fewer = m_rules->keeping(position, position.boxes - box);
            if (!spend() || !relax(fewer))
                continue;
            if (const Verdict verdict = m_search.verdictOf(hashOf(fewer));
                verdict == Verdict::Dead || (verdict == Verdict::Undecided && search(fewer, effort)))
                position = fewer;
        }
        if (position.boxes.count() <= maxSetBoxes)
            m_sets->add(position);
    }

    /// Queues the pattern, unless this search has had it.
    void enqueue(const Position& position, std::uint64_t hash, int parent)
    {
        if (m_search.enqueue(hash, parent, position.boxes.count(), position.reach.count()))
            m_nodes.push_back(position);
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
        const Verdict verdict = m_search.verdictOf(hash);
        if (verdict == Verdict::Undecided)
            enqueue(child, hash, index);
        return verdict == Verdict::Harmless;
    }

    /// Returns whether some push makes the node harmless.
    bool expand(int index)
    {
        const Position parent = m_nodes[index];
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
        m_search.begin(nodes, root.boxes.count());
        enqueue(root, hashOf(root), -1);
        return m_search.provesDead([&](int index) { return expand(index); });
    }

    const PlaneRules<Words>* m_rules;
    PatternKind m_kind;
    int m_firstEffort;
    DeadlockSets<Words>* m_sets;
    Meter* m_meter;
    PatternSearch m_search;
    std::vector<Position> m_nodes;
};

} // namespace tercet::sokoban

#include "core/sokoban/analysis/deadlocks/deadlockpatterns.h"

namespace tercet::sokoban {
namespace {

/// The positions that a pattern is searched for when it is first met, and at most. More finds deadlocks
/// earlier, wastes time on patterns that never come back, and holds up the search that asked.
constexpr int firstPatternNodes = 20;
constexpr int maxPatternNodes = 20'000;
/// The search goes first where few boxes are left and the keeper has much room, because most patterns are
/// harmless and that shows it soonest. One box fewer is worth so many squares of room.
constexpr int squaresPerBox = 8;

} // namespace

DeadlockPatterns::DeadlockPatterns(const Targets& targets, Meter& meter)
    : m_targets(&targets),
      m_boundary(targets),
      m_meter(&meter),
      m_freezes(targets),
      m_piCorrals(targets),
      m_parent(targets.graph()),
      m_child(targets.graph())
{
}

void DeadlockPatterns::enqueue(int parent)
{
    const std::uint64_t hash = m_child.hash();
    std::size_t bucket = (hash >> 20U) % m_buckets.size();
    for (; m_buckets[bucket] >= 0; bucket = (bucket + 1) % m_buckets.size()) {
        if (m_nodes[m_buckets[bucket]].hash == hash)
            return;
    }
    m_buckets[bucket] = static_cast<int>(m_nodes.size());
    const auto count = static_cast<int>(m_child.boxes().size());
    m_open.emplace_back((count * squaresPerBox) - m_child.reach().size(), m_nodes.size());
    std::ranges::push_heap(m_open, std::greater());
    m_nodes.push_back({hash, static_cast<int>(m_boxes.size()), count, m_child.keeper(), parent});
    m_boxes.insert(m_boxes.end(), m_child.boxes().begin(), m_child.boxes().end());
}

bool DeadlockPatterns::expand(int index)
{
    const BoardGraph& graph = m_targets->graph();
    const Node node = m_nodes[index];
    m_parent.load(std::span(m_boxes).subspan(node.firstBox, node.boxCount));
    m_parent.placeKeeper(node.keeper);
    return forEachPush(m_parent, *m_targets, m_piCorrals.boxesToMove(m_parent), [&](Push push, SquareId to) {
        m_child.load(m_parent.boxes());
        m_child.move(push.from, to);
        if (m_freezes.isDeadlock(m_child, to))
            return false;
        m_child.placeKeeper(graph.next(to, push.side));
        if (!m_meter->spend(1, graph.words()))
            return true;
        const int verdict = m_boundary.relax(m_child) ? m_verdicts.find(m_child.hash()) : harmless;
        if (verdict != harmless && verdict != dead)
            enqueue(index);
        return verdict == harmless;
    });
}

bool DeadlockPatterns::search(int maxNodes)
{
    m_nodes.clear();
    m_boxes.clear();
    m_open.clear();
    m_buckets.assign(2 * (maxNodes + (4 * m_child.boxes().size())), -1);
    enqueue(-1);
    while (!m_open.empty()) {
        // Step 1. Take the most promising node. If the search has grown too large, the pattern stays
        // undecided.
        std::ranges::pop_heap(m_open, std::greater());
        const int index = m_open.back().second;
        m_open.pop_back();
        if (std::ssize(m_nodes) > maxNodes)
            return false;

        // Step 2. Make its pushes. Those that freeze a box or lead to a known deadlock are lost, and those
        // outside a PI-corral can wait, so all three are pruned. One harmless child makes the whole line
        // harmless.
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

bool DeadlockPatterns::isDeadlock(std::span<const SquareId> boxes, SquareId keeper)
{
    m_meter->spend(1, m_targets->graph().words());
    m_child.load(boxes);
    m_child.placeKeeper(keeper);
    if (!m_boundary.relax(m_child))
        return false;
    const int verdict = m_verdicts.find(m_child.hash());
    if (verdict == harmless || verdict == dead)
        return verdict == dead;

    // An undecided pattern is searched at its 1st, 4th, 16th, ... meeting, for as many more positions as it
    // has been met. The time spent on a pattern so stays in proportion to what a proof would save.
    const int meetings = verdict == HashTable::none ? 1 : verdict;
    m_verdicts.set(m_child.hash(), meetings + 1);
    const auto count = static_cast<unsigned>(meetings);
    const bool isPowerOfFour = std::has_single_bit(count) && std::countr_zero(count) % 2 == 0;
    // A search that is not twice as long as the first would seldom get further.
    const bool isWorthRepeating = meetings == 1 || meetings > firstPatternNodes;
    const std::int64_t nodes = firstPatternNodes + meetings - 1;
    return isPowerOfFour && isWorthRepeating && nodes <= maxPatternNodes && search(static_cast<int>(nodes));
}

} // namespace tercet::sokoban

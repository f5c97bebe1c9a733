#include "core/sokoban/analysis/deadlocks/deadlockpatterns.h"

namespace tercet::sokoban {
namespace {

/// The positions that a pattern is searched for when it is first met, and at most. More finds deadlocks
/// earlier, wastes time on patterns that never come back, and holds up the search that asked.
constexpr int firstPatternNodes = 20;
constexpr int maxPatternNodes = 20'000;

using PatternVerdict = PatternSearch::Verdict;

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
    const auto count = static_cast<int>(m_child.boxes().size());
    if (!m_search.enqueue(m_child.hash(), parent, count, m_child.reach().size()))
        return;
    m_nodes.push_back({static_cast<int>(m_boxes.size()), count, m_child.keeper()});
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
        const PatternVerdict verdict =
            m_boundary.relax(m_child) ? m_search.verdictOf(m_child.hash()) : PatternVerdict::Harmless;
        if (verdict == PatternVerdict::Undecided)
            enqueue(index);
        return verdict == PatternVerdict::Harmless;
    });
}

bool DeadlockPatterns::search(int maxNodes)
{
    m_nodes.clear();
    m_boxes.clear();
    m_search.begin(maxNodes, static_cast<int>(m_child.boxes().size()));
    enqueue(-1);
    return m_search.provesDead([&](int index) { return expand(index); });
}

bool DeadlockPatterns::isDeadlock(std::span<const SquareId> boxes, SquareId keeper)
{
    m_meter->spend(1, m_targets->graph().words());
    m_child.load(boxes);
    m_child.placeKeeper(keeper);
    if (!m_boundary.relax(m_child))
        return false;
    if (const PatternVerdict verdict = m_search.verdictOf(m_child.hash());
        verdict != PatternVerdict::Undecided)
        return verdict == PatternVerdict::Dead;

    const int meetings = m_search.meet(m_child.hash());
    // A search that is not twice as long as the first would seldom get further.
    const bool isWorthRepeating = meetings == 1 || meetings > firstPatternNodes;
    const std::int64_t nodes = firstPatternNodes + meetings - 1;
    return isWorthRepeating && nodes <= maxPatternNodes && search(static_cast<int>(nodes));
}

} // namespace tercet::sokoban

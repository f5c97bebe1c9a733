#include "core/sokoban/solver/greedysearch.h"

namespace tercet::sokoban {

GreedySearch::GreedySearch(const Targets& targets, const Squares& boxes, const Squares& keepers, Meter& meter)
    : m_targets(&targets),
      m_meter(&meter),
      m_deadlocks(targets, meter),
      m_assignment(targets),
      m_tree(targets.graph(), targets.direction()),
      m_state(targets.graph()),
      m_boxSet(targets.graph().words())
{
    m_state.load(boxes);
    for (const SquareId keeper : keepers) {
        if (!meter.spend(1, m_state.graph().words()))
            break;
        m_state.placeKeeper(keeper);
        addNode(SearchTree::none, {});
    }
}

std::int64_t GreedySearch::bytes() const
{
    // The heap is counted with room for its next growth.
    return m_tree.bytes() + m_deadlocks.bytes() +
           static_cast<std::int64_t>(2 * m_open.capacity() * sizeof(Waiting));
}

int GreedySearch::addNode(int parent, MacroMove move)
{
    m_state.store(m_boxSet.data());
    const int node = m_tree.add({m_boxSet.data(), m_state.keeper(), m_state.hash()}, parent, move);
    enqueue(node, {.bound = -1});
    return node;
}

void GreedySearch::enqueue(int node, const Waiting& tried)
{
    m_meter->spend(m_assignment.work(), m_state.graph().words());
    m_assignment.solve(m_state.boxes());
    std::optional<Waiting> best;
    forEachPush(m_state, *m_targets, m_deadlocks.boxesToMove(m_state), [&](Push push, SquareId to) {
        const Waiting waiting{std::max(0, m_assignment.boundAfter(push.from, to)),
                              static_cast<std::uint16_t>(push.from), static_cast<std::uint8_t>(push.side),
                              node};
        if (waiting > tried && (!best || waiting < *best) && !m_deadlocks.wouldFreeze(m_state, push.from, to))
            best = waiting;
        return false;
    });
    if (best) {
        m_open.push_back(*best);
        std::ranges::push_heap(m_open, std::greater());
    }
}

Search::StepResult GreedySearch::step()
{
    using Kind = StepResult::Kind;
    if (m_open.empty())
        return {Kind::Exhausted};
    std::ranges::pop_heap(m_open, std::greater());
    const Waiting waiting = m_open.back();
    m_open.pop_back();
    const BoardGraph& graph = m_state.graph();
    m_meter->spend(1, graph.words());
    m_state.load(m_tree.boxesOf(waiting.node));
    m_state.placeKeeper(m_tree.keeperOf(waiting.node));
    enqueue(waiting.node, waiting);

    const MacroMove move{waiting.from,
                         destinationOf(graph, m_targets->direction(), {waiting.from, waiting.side}),
                         waiting.side, true};
    m_state.move(move.from, move.to);
    m_state.placeKeeper(graph.next(move.to, move.side));
    // This comes first, because on a level that starts solved the win is a known position.
    if (m_targets->direction() == SearchDirection::Forward && m_targets->containsAll(m_state.boxes()))
        return {Kind::Solved, addNode(waiting.node, move)};
    const std::uint64_t hash = m_state.hash();
    if (m_tree.knows(hash))
        return {Kind::Pruned};
    if (m_deadlocks.isDeadlock(m_state, move.to)) {
        m_tree.markDeadlock(hash);
        return {Kind::Pruned};
    }
    // The boxes are put in order, so that the node's bounds are the same whenever it is loaded.
    m_state.store(m_boxSet.data());
    m_state.load(m_boxSet.data());
    return {Kind::NewPosition, addNode(waiting.node, move), hash};
}

} // namespace tercet::sokoban

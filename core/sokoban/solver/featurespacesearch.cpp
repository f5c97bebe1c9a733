#include "core/sokoban/solver/featurespacesearch.h"

namespace tercet::sokoban {
namespace {

/// How many moves a node keeps when it is new, and each time that it has tried all of them. Most nodes never
/// get past their first few, so keeping more wastes memory; keeping fewer means expanding a node again more
/// often.
constexpr int movesKeptAtFirst = 16;
constexpr int movesKeptLater = 128;
/// What fits into a key above the score.
constexpr int maxLineWeight = 0xffff;

} // namespace

FeatureSpaceSearch::FeatureSpaceSearch(DeadlockDetector& deadlocks, std::unique_ptr<Strategy> strategy,
                                       const Squares& boxes, const Squares& keepers, Meter& meter)
    : m_deadlocks(&deadlocks),
      m_strategy(std::move(strategy)),
      m_meter(&meter),
      m_tree(deadlocks.targets().graph(), deadlocks.targets().direction()),
      m_features(std::max(1, m_strategy->featureWords())),
      m_seenFeatures(std::max(1, m_strategy->noveltyWords())),
      m_state(deadlocks.targets().graph())
{
    m_features.add();
    m_state.load(boxes);
    for (const SquareId keeper : keepers) {
        if (!meter.spend(1, m_state.graph().words()))
            break;
        m_state.placeKeeper(keeper);
        addNode(SearchTree::none, {}, 0);
    }
}

std::int64_t FeatureSpaceSearch::bytes() const
{
    return m_tree.bytes() + m_nodes.bytes() + m_features.bytes() + m_seenFeatures.bytes() +
           m_pending.bytes() + m_queue.bytes();
}

FeatureCell FeatureSpaceSearch::expand(int node)
{
    m_moves.clear();
    return m_strategy->expand(m_state, m_features.row(m_tree.parentOf(node) + 1), m_features.row(node + 1),
                              m_moves);
}

bool FeatureSpaceSearch::isNovel(int node, int cell)
{
    const int words = m_strategy->noveltyWords();
    while (words > 0 && m_seenFeatures.size() <= cell)
        m_seenFeatures.add();
    BitWord fresh = 0;
    for (int i = 0; i < words; ++i) {
        const BitWord bits = m_features.row(node + 1)[m_strategy->featureWords() - words + i];
        fresh |= bits & ~m_seenFeatures.row(cell)[i];
        m_seenFeatures.row(cell)[i] |= bits;
    }
    return fresh != 0;
}

int FeatureSpaceSearch::addNode(int parent, MacroMove move, int weight)
{
    const int index = m_tree.add(m_state, parent, move);
    m_features.add();
    FeatureCell cell = expand(index);
    // A position that is worse than its parent stays in the parent's cell. A step back then competes with the
    // other moves there, instead of opening a cell that gets turns of its own.
    if (parent != SearchTree::none)
        cell = std::min(cell, m_queue.featuresOf(m_nodes[parent].cell));
    Node& node = *m_nodes.add();
    node.cell = m_queue.indexOf(cell);
    node.weight = isNovel(index, node.cell) ? 0 : weight;
    keepBestMoves(node, movesKeptAtFirst);
    enqueue(index);
    return index;
}

void FeatureSpaceSearch::keepBestMoves(Node& node, int maxMoves)
{
    m_sorted.clear();
    for (const RankedMove& ranked : m_moves) {
        const auto weight = static_cast<std::uint64_t>(std::min(node.weight + ranked.weight, maxLineWeight));
        const PendingMove pending{(weight << RankedMove::scoreBits) + ranked.score,
                                  static_cast<std::uint16_t>(ranked.move.from),
                                  static_cast<std::uint16_t>(ranked.move.to),
                                  static_cast<std::uint8_t>(ranked.move.side), ranked.move.isSinglePush};
        // Moves up to the last one kept have been tried. Advisors may pick other moves now that more
        // deadlocks are known, and a pick gets a lower key, so the weightless moves are listed again on every
        // expansion.
        if (!node.hasMore || pending > m_pending[node.end - 1] || ranked.weight == 0)
            m_sorted.push_back(pending);
    }
    const auto count = std::min<std::ptrdiff_t>(std::ssize(m_sorted), maxMoves);
    std::ranges::partial_sort(m_sorted, m_sorted.begin() + count);
    node.next = m_pending.size();
    for (const PendingMove& pending : std::span(m_sorted).first(count))
        *m_pending.add() = pending;
    node.end = m_pending.size();
    node.hasMore = count < std::ssize(m_sorted);
}

void FeatureSpaceSearch::enqueue(int node)
{
    if (const Node& waiting = m_nodes[node]; waiting.next < waiting.end)
        m_queue.push(waiting.cell, {m_pending[waiting.next].key, node});
}

FeatureSpaceSearch::StepResult FeatureSpaceSearch::step()
{
    using Kind = StepResult::Kind;

    // Step 1. Take the lightest move of the cell whose turn it is. Weights and cells only order the moves, so
    // an empty queue means that every position that could lead to a win has been seen.
    const std::optional<FeatureQueue::Entry> entry = m_queue.pop();
    if (!entry)
        return {Kind::Exhausted};
    const BoardGraph& graph = m_state.graph();
    m_meter->spend(1, graph.words());
    Node& parent = m_nodes[entry->node];
    const PendingMove pending = m_pending[parent.next++];

    // Step 2. Put the parent back under its next move. If it has tried all that it kept, list its moves
    // again.
    const SquareId keeper = m_tree.load(entry->node, m_state);
    if (parent.next == parent.end && parent.hasMore) {
        m_state.placeKeeper(keeper);
        expand(entry->node);
        keepBestMoves(parent, movesKeptLater);
    }
    enqueue(entry->node);

    // Step 3. Make the move, and see if it wins. This comes before step 4, because on a level that starts
    // solved the win is a known position.
    const MacroMove move{pending.from, pending.to, pending.side, pending.isSinglePush};
    m_state.move(move.from, move.to);
    m_state.placeKeeper(graph.next(move.to, move.side));
    const Targets& targets = m_deadlocks->targets();
    if (targets.direction() == SearchDirection::Forward && targets.containsAll(m_state.boxes()))
        return {Kind::Solved, m_tree.add(m_state, entry->node, move)};

    // Step 4. Prune a known position. Any solution will do, so a second way to it adds nothing.
    const std::uint64_t hash = m_state.hash();
    if (m_tree.knows(hash))
        return {Kind::Pruned};

    // Step 5. Prune a deadlock. The detector only reports what it has proved.
    if (m_deadlocks->isDeadlock(m_state, move.to)) {
        m_tree.markDeadlock(hash);
        return {Kind::Pruned};
    }

    // Step 6. Add the position, let the strategy list and weigh its moves, and queue it in its cell.
    const auto weight = static_cast<int>(pending.key >> RankedMove::scoreBits);
    return {Kind::NewPosition, addNode(entry->node, move, weight), hash};
}

} // namespace tercet::sokoban

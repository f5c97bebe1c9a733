#include "core/sokoban/optimiser/astar.h"

#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/deadlocks/deadlockdetector.h"
#include "core/sokoban/analysis/walkfinder.h"

namespace tercet::sokoban {
namespace {

/// A node copies its boxes, which on a large level is work of its own: one position for so many words.
constexpr int wordsPerPosition = 16;

class AStar {
public:
    AStar(const OptimiserProblem& problem, SolutionCost toBeat, const AStarScope& scope, Meter& meter)
        : m_problem(&problem),
          m_goals(&problem.goals),
          m_graph(&m_goals->graph()),
          m_toBeat(scope.pushesOnly ? SolutionCost{toBeat.first, 0} : toBeat),
          m_scope(scope),
          m_meter(&meter),
          m_deadlocks(*m_goals, meter),
          m_assignment(*m_goals),
          m_walks(*m_graph),
          m_state(*m_graph),
          m_boxes(m_graph->words())
    {
    }

    AStarResult run()
    {
        m_state.load(m_problem->start.boxes);
        m_state.store(m_boxes.add());
        m_nodes.add()->push.from = m_problem->start.keeper;
        m_open.push_back({});
        for (const std::int64_t before = m_meter->work(); !m_open.empty();) {
            if (!m_meter->spend(1, m_graph->words()) || m_meter->work() - before > m_scope.work ||
                bytes() > m_scope.bytes)
                return cutShort();

            // Step 1. Take the node with the lowest cost so far plus bound. The bound never overestimates, so
            // the first win that is taken is the cheapest. The root is no win, even on a level that starts
            // solved. The walk to an exit is not in the bound, so there a win only lowers the cost to beat.
            std::ranges::pop_heap(m_open, std::greater());
            const OpenNode entry = m_open.back();
            m_open.pop_back();
            m_state.load(m_boxes.row(entry.node));
            if (m_found && entry.estimate >= m_toBeat)
                break;
            if (m_goals->containsAll(m_state.boxes())) {
                if (m_problem->exit)
                    walkToExit(entry.node);
                else if (entry.node > 0)
                    return {pushesTo(entry.node), true};
            }

            // Step 2. Prune the node if it was reached more cheaply since it was queued, or is a deadlock.
            // Neither can be part of the cheapest solution.
            if (isPruned(entry.node))
                continue;

            // Step 3. Queue its pushes, except those that leave the vicinity, freeze a box, or cannot beat
            // the known solution even if the bound is met.
            if (!expand(entry.node))
                return cutShort();
        }
        return {m_found, !m_meter->isSpent()};
    }

private:
    struct Node {
        int parent = -1;
        /// The push that led here. The keeper stands on its `from`, also at the root.
        Push push;
        int pushes = 0;
        int moves = 0;
    };

    struct OpenNode {
        SolutionCost estimate;
        /// The bound on the pushes left. Among equal estimates, the node that is nearest to a win goes first.
        int toGo = 0;
        int node = 0;

        friend auto operator<=>(const OpenNode&, const OpenNode&) = default;
    };

    [[nodiscard]] std::int64_t bytes() const
    {
        return m_nodes.bytes() + m_boxes.bytes() + m_cheapest.bytes() + m_expanded.bytes() +
               m_deadlocks.bytes() + static_cast<std::int64_t>(3 * m_open.capacity() * sizeof(OpenNode));
    }

    /// With `toGo` more pushes, each of which is a move too.
    [[nodiscard]] SolutionCost costOf(const Node& node, int toGo = 0) const
    {
        return m_problem->costOf(node.pushes + toGo, m_scope.pushesOnly ? 0 : node.moves + toGo);
    }

    [[nodiscard]] Pushes pushesTo(int node) const
    {
        Pushes pushes;
        for (; node > 0; node = m_nodes[node].parent)
            pushes.push_back(m_nodes[node].push);
        return {pushes.rbegin(), pushes.rend()};
    }

    [[nodiscard]] AStarResult cutShort() const { return {m_found, false, bytes() > m_scope.bytes}; }

    /// The node's boxes must be in `m_state`, and on the goals.
    void walkToExit(int index)
    {
        const Node& node = m_nodes[index];
        const SquareId exit = *m_problem->exit;
        m_walks.search(m_state, node.push.from, exit);
        if (!m_walks.reaches(exit))
            return;
        if (const SolutionCost cost = m_problem->costOf(node.pushes, node.moves + m_walks.stepsTo(exit));
            cost < m_toBeat) {
            m_toBeat = cost;
            m_found = pushesTo(index);
        }
    }

    /// The node's boxes must be in `m_state`. This places its keeper.
    bool isPruned(int index)
    {
        const Node& node = m_nodes[index];
        if (index > 0 && m_cheapest.find(m_state.boxHash() + m_graph->keeperKey(node.push.from)) != index)
            return true;
        m_state.placeKeeper(node.push.from);
        if (m_scope.pushesOnly) {
            if (const int before = m_expanded.find(m_state.hash());
                before != HashTable::none && before <= node.pushes)
                return true;
            m_expanded.set(m_state.hash(), node.pushes);
        }
        return index > 0 && m_scope.vicinity == nullptr &&
               m_deadlocks.isDeadlock(m_state, destinationOf(*m_graph, SearchDirection::Forward, node.push));
    }

    /// Returns false if the budget ended in the middle, as it may where one position has thousands of pushes.
    bool expand(int index)
    {
        const Node parent = m_nodes[index];
        if (!m_scope.pushesOnly)
            m_walks.search(m_state, parent.push.from);
        // The plain bound sends each box to its nearest goal. A vicinity is small, and not worth the slower
        // assignment, nor the slower deadlock tests.
        const bool searchesAll = m_scope.vicinity == nullptr;
        int distance = 0;
        for (const SquareId box : m_state.boxes())
            distance += m_goals->distance(box);
        if (searchesAll) {
            m_meter->spend(m_assignment.work(), m_graph->words());
            m_assignment.solve(m_state.boxes());
        }

        // PI-corral pruning changes the order of pushes. That keeps their number, but may add moves or leave
        // a vicinity.
        const auto boxes =
            m_scope.pushesOnly && searchesAll ? m_deadlocks.boxesToMove(m_state) : std::span(m_state.boxes());
        const bool isLarge = m_graph->words() >= wordsPerPosition;
        return !forEachPush(m_state, *m_goals, boxes, [&](Push push, SquareId to) {
            const std::uint64_t boxHash =
                m_state.boxHash() + m_graph->boxKey(to) - m_graph->boxKey(push.from);
            if (!searchesAll && !m_scope.vicinity->has(boxHash))
                return false;
            const int walk = m_scope.pushesOnly ? 0 : m_walks.stepsTo(m_graph->next(push.from, push.side));
            const int toGo = std::max(distance + m_goals->distance(to) - m_goals->distance(push.from),
                                      searchesAll ? m_assignment.boundAfter(push.from, to) : 0);
            enqueue({index, push, parent.pushes + 1, parent.moves + walk + 1}, to, boxHash, toGo);
            return isLarge && (m_meter->isSpent() || bytes() > m_scope.bytes);
        });
    }

    void enqueue(const Node& node, SquareId to, std::uint64_t boxHash, int toGo)
    {
        if (costOf(node, toGo) >= m_toBeat)
            return;
        const std::uint64_t hash = boxHash + m_graph->keeperKey(node.push.from);
        const int known = m_cheapest.find(hash);
        if (known != HashTable::none ? costOf(m_nodes[known]) <= costOf(node)
                                     : m_deadlocks.wouldFreeze(m_state, node.push.from, to))
            return;
        m_cheapest.set(hash, m_nodes.size());
        m_open.push_back({costOf(node, toGo), toGo, m_nodes.size()});
        std::ranges::push_heap(m_open, std::greater());
        *m_nodes.add() = node;
        BitWord* const boxes = m_boxes.add();
        std::copy_n(m_boxes.row(node.parent), m_graph->words(), boxes);
        clearBit(boxes, node.push.from);
        setBit(boxes, to);
        m_meter->spend(m_graph->words() / wordsPerPosition, wordsPerPosition);
    }

    const OptimiserProblem* m_problem;
    const Targets* m_goals;
    const BoardGraph* m_graph;
    SolutionCost m_toBeat;
    AStarScope m_scope;
    Meter* m_meter;
    DeadlockDetector m_deadlocks;
    Assignment m_assignment;
    WalkFinder m_walks;
    SearchState m_state;
    Arena<Node> m_nodes;
    Arena<BitWord> m_boxes;
    /// The cheapest node of each position, hashed with the keeper's exact square.
    HashTable m_cheapest;
    /// The fewest pushes with which each position was expanded, hashed with the keeper's region.
    HashTable m_expanded;
    std::vector<OpenNode> m_open;
    /// The cheapest way to the exit so far.
    std::optional<Pushes> m_found;
};

} // namespace

AStarResult findShortest(const OptimiserProblem& problem, SolutionCost toBeat, const AStarScope& scope,
                         Meter& meter)
{
    return AStar(problem, toBeat, scope, meter).run();
}

} // namespace tercet::sokoban

#include "core/sokoban/optimiser/freeboxes.h"

#include "core/sokoban/analysis/arena.h"
#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/hashtable.h"
#include "core/sokoban/analysis/walkfinder.h"

namespace tercet::sokoban {
namespace {

/// A straight line of pushes that a box which is not free has to make. A stage is the number of them that
/// have been made.
struct FixedLine {
    Push first;
    int length = 0;
};

/// A* over the stage, the free boxes and the keeper. Its bound is what the fixed lines would take with the
/// free boxes out of the way, and what the free boxes would take alone.
class FreeBoxSearch {
public:
    FreeBoxSearch(const OptimiserProblem& problem, const Targets& ends, std::vector<FixedLine> lines,
                  SolutionCost toBeat, const ReplanScope& scope, Meter& meter)
        : m_problem(&problem),
          m_ends(&ends),
          m_graph(&ends.graph()),
          m_lines(std::move(lines)),
          m_toBeat(toBeat),
          m_scope(scope),
          m_meter(&meter),
          m_assignment(ends),
          m_walks(*m_graph),
          m_state(*m_graph),
          m_fixedBoxes(m_graph->words()),
          m_movesLeft(m_graph->size()),
          m_freeBoxes(static_cast<int>(ends.squares().size()))
    {
    }

    std::optional<Pushes> run(const Squares& fixedBoxes, const Squares& freeBoxes)
    {
        const std::int64_t before = m_meter->work();
        if (!surveyStages(fixedBoxes))
            return std::nullopt;
        m_nodes.add()->keeper = m_problem->start.keeper;
        std::ranges::copy(freeBoxes, m_freeBoxes.add());
        m_open.push_back({});
        while (!m_open.empty() && m_open.front().estimate < m_toBeat && m_meter->spend(1, m_graph->words()) &&
               m_meter->work() - before <= m_scope.work && bytes() <= m_scope.bytes) {
            std::ranges::pop_heap(m_open, std::greater());
            const int index = m_open.back().node;
            m_open.pop_back();
            if (!m_nodes[index].isStale)
                expand(index);
        }
        return m_found ? std::optional(pushesTo(*m_found)) : std::nullopt;
    }

private:
    struct Node {
        int parent = -1;
        int stage = 0;
        SquareId keeper = 0;
        int pushes = 0;
        int moves = 0;
        /// Of the push that led here, if that was of a free box. It came from the keeper's square.
        std::uint8_t side = 0;
        /// A cheaper node has the same position.
        bool isStale = false;
    };

    struct OpenNode {
        SolutionCost estimate;
        int node = 0;

        friend auto operator<=>(const OpenNode&, const OpenNode&) = default;
    };

    [[nodiscard]] int lastStage() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] std::span<const SquareId> freeBoxesOf(int node) const
    {
        return {m_freeBoxes.row(node), m_ends->squares().size()};
    }

    [[nodiscard]] std::int64_t bytes() const
    {
        return m_fixedBoxes.bytes() + m_movesLeft.bytes() + m_nodes.bytes() + m_freeBoxes.bytes() +
               m_cheapest.bytes() + static_cast<std::int64_t>(3 * m_open.capacity() * sizeof(OpenNode));
    }

    /// The box's square after so many pushes of the line.
    [[nodiscard]] SquareId squareAlong(const FixedLine& line, int pushes) const
    {
        SquareId square = line.first.from;
        for (int i = 0; i < pushes; ++i)
            square = m_graph->next(square, oppositeSide(line.first.side));
        return square;
    }

    /// Fills the tables of the stages. Returns false if they do not fit the budget.
    bool surveyStages(const Squares& fixedBoxes)
    {
        m_state.load(fixedBoxes);
        for (int stage = 0; stage <= lastStage(); ++stage) {
            m_state.store(m_fixedBoxes.add());
            m_movesLeft.add();
            if (bytes() > m_scope.bytes || !m_meter->spend(m_graph->words()))
                return false;
            if (stage < lastStage())
                m_state.move(m_lines[stage].first.from, squareAlong(m_lines[stage], m_lines[stage].length));
        }
        m_pushesLeft.resize(m_lines.size() + 1);
        for (int stage = lastStage(); stage >= 0 && m_meter->spend(m_graph->words()); --stage) {
            std::optional<SquareId> next = m_problem->exit;
            int afterwards = 0;
            if (stage < lastStage()) {
                const FixedLine& line = m_lines[stage];
                next = m_graph->next(line.first.from, line.first.side);
                afterwards = line.length + m_movesLeft.row(stage + 1)[squareAlong(line, line.length - 1)];
                m_pushesLeft[stage] = line.length + m_pushesLeft[stage + 1];
            }
            if (!next)
                continue;
            m_state.load(m_fixedBoxes.row(stage));
            m_walks.search(m_state, *next);
            // Only the fixed boxes shut the keeper in here, so it is never on a square that is not reached.
            for (SquareId square = 0; square < m_graph->size(); ++square)
                m_movesLeft.row(stage)[square] =
                    afterwards + (m_walks.reaches(square) ? m_walks.stepsTo(square) : 0);
        }
        return !m_meter->isSpent();
    }

    void expand(int index)
    {
        const Node parent = m_nodes[index];
        const std::span<const SquareId> boxes = freeBoxesOf(index);
        m_state.load(m_fixedBoxes.row(parent.stage));
        std::uint64_t hash = 0;
        for (const SquareId box : boxes) {
            m_state.add(box);
            hash += m_graph->boxKey(box);
        }
        m_walks.search(m_state, parent.keeper);
        const int bound = m_assignment.solve(boxes);
        if (bound >= Targets::unreachable)
            return;

        if (parent.stage < lastStage())
            makeLine(index, hash, bound);
        else if (m_ends->containsAll(boxes))
            finish(index);

        for (const SquareId box : boxes) {
            for (Side side = 0; side < 4; ++side) {
                const SquareId behind = m_graph->next(box, side);
                const SquareId to = m_graph->next(box, oppositeSide(side));
                if (!m_walks.reaches(behind) || !m_state.isFree(to) || !m_ends->isLive(to))
                    continue;
                const Node child{index,
                                 parent.stage,
                                 box,
                                 parent.pushes + 1,
                                 parent.moves + m_walks.stepsTo(behind) + 1,
                                 static_cast<std::uint8_t>(side)};
                if (SquareId* const moved = enqueue(child, hash + m_graph->boxKey(to) - m_graph->boxKey(box),
                                                    std::max(0, m_assignment.boundAfter(box, to))))
                    std::replace(moved, moved + boxes.size(), box, to);
            }
        }
    }

    /// Queues the next fixed line, unless a free box is in its way.
    void makeLine(int index, std::uint64_t hash, int bound)
    {
        const Node& parent = m_nodes[index];
        const FixedLine& line = m_lines[parent.stage];
        const SquareId behind = m_graph->next(line.first.from, line.first.side);
        if (!m_walks.reaches(behind))
            return;
        SquareId keeper = behind;
        SquareId box = line.first.from;
        for (int i = 0; i < line.length; ++i) {
            keeper = std::exchange(box, m_graph->next(box, oppositeSide(line.first.side)));
            if (!m_state.isFree(box))
                return;
        }
        enqueue({index, parent.stage + 1, keeper, parent.pushes + line.length,
                 parent.moves + m_walks.stepsTo(behind) + line.length},
                hash, bound);
    }

    void finish(int index)
    {
        const Node& node = m_nodes[index];
        const SquareId exit = m_problem->exit.value_or(node.keeper);
        if (!m_walks.reaches(exit))
            return;
        if (const SolutionCost cost = m_problem->costOf(node.pushes, node.moves + m_walks.stepsTo(exit));
            cost < m_toBeat) {
            m_toBeat = cost;
            m_found = index;
        }
    }

    /// Returns the node's free boxes, which are still those of its parent; null if it is not worth keeping.
    SquareId* enqueue(const Node& node, std::uint64_t freeHash, int freePushesLeft)
    {
        const int pushesLeft = m_pushesLeft[node.stage] + freePushesLeft;
        const SolutionCost estimate =
            m_problem->costOf(node.pushes + pushesLeft,
                              node.moves + std::max(pushesLeft, m_movesLeft.row(node.stage)[node.keeper]));
        if (estimate >= m_toBeat || node.pushes + pushesLeft > m_scope.maxPushes)
            return nullptr;
        constexpr std::uint64_t stageKey = 0x9e3779b97f4a7c15;
        const std::uint64_t hash =
            freeHash + m_graph->keeperKey(node.keeper) + (stageKey * static_cast<std::uint64_t>(node.stage));
        if (const int known = m_cheapest.find(hash); known != HashTable::none) {
            Node& rival = m_nodes[known];
            if (m_problem->costOf(rival.pushes, rival.moves) <= m_problem->costOf(node.pushes, node.moves))
                return nullptr;
            rival.isStale = true;
        }
        m_cheapest.set(hash, m_nodes.size());
        m_open.push_back({estimate, m_nodes.size()});
        std::ranges::push_heap(m_open, std::greater());
        *m_nodes.add() = node;
        SquareId* const boxes = m_freeBoxes.add();
        std::ranges::copy(freeBoxesOf(node.parent), boxes);
        return boxes;
    }

    [[nodiscard]] Pushes pushesTo(int index) const
    {
        Pushes pushes;
        for (; index > 0; index = m_nodes[index].parent) {
            const Node& node = m_nodes[index];
            if (node.stage == m_nodes[node.parent].stage) {
                pushes.push_back({node.keeper, node.side});
                continue;
            }
            const FixedLine& line = m_lines[node.stage - 1];
            for (int i = line.length - 1; i >= 0; --i)
                pushes.push_back({squareAlong(line, i), line.first.side});
        }
        return {pushes.rbegin(), pushes.rend()};
    }

    const OptimiserProblem* m_problem;
    /// Where the free boxes end.
    const Targets* m_ends;
    const BoardGraph* m_graph;
    std::vector<FixedLine> m_lines;
    SolutionCost m_toBeat;
    ReplanScope m_scope;
    Meter* m_meter;
    Assignment m_assignment;
    WalkFinder m_walks;
    SearchState m_state;
    /// For each stage: the boxes that are not free, the pushes that they have yet to make, and the moves that
    /// this takes from each square.
    Arena<BitWord> m_fixedBoxes;
    std::vector<int> m_pushesLeft;
    Arena<int> m_movesLeft;
    Arena<Node> m_nodes;
    Arena<SquareId> m_freeBoxes;
    HashTable m_cheapest;
    std::vector<OpenNode> m_open;
    std::optional<int> m_found;
};

} // namespace

std::optional<Pushes> replanBoxes(const OptimiserProblem& problem, std::span<const Push> solution,
                                  std::span<const int> freeBoxes, SolutionCost toBeat,
                                  const ReplanScope& scope, Meter& meter)
{
    const BoardGraph& graph = problem.goals.graph();
    const Trail trail{&problem.start, solution};
    const auto isFree = [&](int box) { return std::ranges::count(freeBoxes, box) > 0; };

    const std::vector<int> pushed = pushedBoxes(graph, trail);
    std::vector<FixedLine> lines;
    for (std::size_t i = 0; i < solution.size(); ++i) {
        if (isFree(pushed[i]))
            continue;
        if (i == 0 || pushed[i - 1] != pushed[i] || solution[i - 1].side != solution[i].side)
            lines.push_back({solution[i]});
        ++lines.back().length;
    }

    const Squares last = positionAfter(graph, trail).boxes;
    Squares fixedStarts;
    Squares freeStarts;
    Squares freeEnds;
    for (int box = 0; box < std::ssize(last); ++box) {
        (isFree(box) ? freeStarts : fixedStarts).push_back(problem.start.boxes[box]);
        if (isFree(box))
            freeEnds.push_back(last[box]);
    }
    const Targets ends(graph, SearchDirection::Forward, std::move(freeEnds));
    // So many squares of one box's distance table take about as long as one position of a search.
    constexpr int squaresPerPosition = 4;
    meter.spend((1 + std::ssize(freeBoxes)) * graph.size() / squaresPerPosition);
    return FreeBoxSearch(problem, ends, std::move(lines), toBeat, scope, meter).run(fixedStarts, freeStarts);
}

} // namespace tercet::sokoban

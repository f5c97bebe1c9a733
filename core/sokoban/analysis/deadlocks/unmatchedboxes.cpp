#include "core/sokoban/analysis/deadlocks/unmatchedboxes.h"

#include "core/sokoban/analysis/deadlocks/matching.h"
#include "core/sokoban/analysis/walkfinder.h"

namespace tercet::sokoban {
namespace {

/// In visits of a box and the keeper's side of it. More would finish on larger levels, and delay each push
/// there.
constexpr int maxMatchingWork = 400'000;

/// Finds the edges for `Matching::augment` without a table, by following the pushes themselves. All the boxes
/// of one search share its marks: what one of them has reached need not be reached by another.
class PushEdges {
public:
    /// `obstacles` holds the frozen boxes.
    PushEdges(const Targets& goals, const SearchState& obstacles, SquareId keeper)
        : m_graph(&goals.graph()),
          m_obstacles(&obstacles),
          m_articulation(*m_graph),
          m_walks(*m_graph),
          m_marks(m_graph->size())
    {
        m_articulation.add(obstacles, keeper);
        m_walks.search(obstacles, keeper);
        for (int index = 0; index < std::ssize(goals.squares()); ++index)
            m_marks[goals.squares()[index]].goal = index;
    }

    /// The index of the goal on a square, or `Matching::none`.
    [[nodiscard]] int goalAt(SquareId square) const { return m_marks[square].goal; }
    [[nodiscard]] bool isOutOfWork() const { return m_work > maxMatchingWork; }

    void beginSearch()
    {
        ++m_search;
        m_queue.clear();
        m_head = 0;
    }

    void add(SquareId box)
    {
        // A shortest walk arrives on a side that the keeper can reach without passing through the box.
        if (m_walks.reaches(box))
            enqueue({box, box, m_walks.entryOf(box)});
    }

    Matching::Edge next()
    {
        for (; m_head < m_queue.size(); ++m_head, ++m_work) {
            const Visit visit = m_queue[m_head];
            // The next call comes back to this visit, finds its goal marked, and goes on from it.
            Mark& mark = m_marks[visit.square];
            if (mark.goal != Matching::none && std::exchange(mark.goalSeen, m_search) != m_search)
                return {visit.box, mark.goal};
            for (Side side = 0; side < 4; ++side) {
                const SquareId to = destinationOf(*m_graph, SearchDirection::Forward, {visit.square, side});
                if (m_obstacles->isFree(to) && m_articulation.canWalkRound(visit.square, visit.side, side))
                    enqueue({visit.box, to, side});
            }
        }
        return {};
    }

private:
    /// The box that now stands on `box` can be pushed to `square`, with the keeper on its `side`.
    struct Visit {
        SquareId box = 0;
        SquareId square = 0;
        Side side = 0;
    };

    struct Mark {
        int goal = Matching::none;
        /// The last search that came to the goal, and to each side of the square.
        int goalSeen = 0;
        std::array<int, 4> sideSeen{};
    };

    void enqueue(Visit visit)
    {
        if (std::exchange(m_marks[visit.square].sideSeen[visit.side], m_search) != m_search)
            m_queue.push_back(visit);
    }

    const BoardGraph* m_graph;
    const SearchState* m_obstacles;
    ArticulationPoints m_articulation;
    WalkFinder m_walks;
    std::vector<Mark> m_marks;
    std::vector<Visit> m_queue;
    std::size_t m_head = 0;
    int m_search = 0;
    int m_work = 0;
};

} // namespace

Squares unmatchedBoxes(const Targets& goals, const GraphPosition& position, std::span<const SquareId> frozen)
{
    SearchState obstacles(goals.graph());
    obstacles.load(frozen);
    PushEdges edges(goals, obstacles, position.keeper);
    Matching matching(goals.graph(), goals.squares().size());
    for (const SquareId box : position.boxes) {
        if (goals.contains(box))
            matching.assign({box, edges.goalAt(box)});
    }
    for (const SquareId box : position.boxes) {
        if (goals.contains(box) || edges.isOutOfWork())
            continue;
        edges.beginSearch();
        if (matching.augment(box, edges) == Matching::none)
            return matching.rivals();
    }
    return {};
}

} // namespace tercet::sokoban

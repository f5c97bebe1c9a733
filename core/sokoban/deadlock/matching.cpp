#include "core/sokoban/deadlock/matching.h"

#include "core/sokoban/sides.h"

namespace tercet::sokoban {
namespace {

constexpr int maxMatchingWork = 400'000;

/// Kuhn's augmenting paths. Instead of a table of which box reaches which goal, each search
/// spreads through the pushes themselves, and visits a stance once for all of its boxes.
class GoalMatching {
public:
    GoalMatching(const Layout& layout, const Position& position, Grid<bool> open)
        : m_layout(&layout),
          m_open(std::move(open)),
          m_sides(m_open, position.keeper),
          m_keeperSide(layout.size()),
          m_boxOn(layout.size()),
          m_goalOf(layout.size()),
          m_reachedBy(layout.size()),
          m_goalSeen(layout.size()),
          m_stanceSeen(layout.size())
    {
        // The side from which a walk first arrives is one that the keeper reaches without passing the cell.
        std::vector<Cell> walked{position.keeper};
        for (std::size_t i = 0; i < walked.size(); ++i) {
            for (const Direction direction : allDirections) {
                const Cell next = walked[i] + direction;
                if (m_open.valueAt(next) && !m_keeperSide[next] && next != position.keeper) {
                    m_keeperSide[next] = opposite(direction);
                    walked.push_back(next);
                }
            }
        }
        for (const Cell cell : layout.size()) {
            if (position.boxes[cell] && layout.goals[cell])
                m_boxOn[cell] = m_goalOf[cell] = cell;
        }
    }

    [[nodiscard]] bool outOfWork() const { return m_work > maxMatchingWork; }

    /// Finds `box` a goal, moving others on to further goals if need be. If it cannot, returns
    /// the boxes that compete.
    std::vector<Cell> place(Cell box)
    {
        ++m_search;
        m_queue.clear();
        std::vector<Cell> rivals{box};
        enqueueStart(box);
        for (std::size_t i = 0; i < m_queue.size(); ++i, ++m_work) {
            const auto [stance, origin] = m_queue[i];
            if (m_layout->goals[stance.box] && std::exchange(m_goalSeen[stance.box], m_search) != m_search) {
                m_reachedBy[stance.box] = origin;
                const std::optional<Cell> holder = m_boxOn[stance.box];
                if (!holder) {
                    augment(stance.box);
                    return {};
                }
                rivals.push_back(*holder);
                enqueueStart(*holder);
            }
            for (const Direction side : allDirections) {
                if (m_open.valueAt(stance.box - side) && m_sides.joined(stance.box, stance.side, side))
                    enqueue({stance.box - side, side}, origin);
            }
        }
        return rivals;
    }

private:
    struct Visit {
        Stance stance;
        /// Where the box that got here stands now.
        Cell origin;
    };

    void enqueueStart(Cell box)
    {
        if (const std::optional<Direction> side = m_keeperSide[box])
            enqueue({box, *side}, box);
    }

    void enqueue(Stance stance, Cell origin)
    {
        if (std::exchange(m_stanceSeen[stance], m_search) != m_search)
            m_queue.push_back({stance, origin});
    }

    void augment(Cell freeGoal)
    {
        for (std::optional<Cell> goal = freeGoal; goal;) {
            const Cell box = m_reachedBy[*goal];
            m_boxOn[*goal] = box;
            goal = std::exchange(m_goalOf[box], goal);
        }
    }

    const Layout* m_layout;
    Grid<bool> m_open;
    Sides m_sides;
    Grid<std::optional<Direction>> m_keeperSide;
    Grid<std::optional<Cell>> m_boxOn;
    Grid<std::optional<Cell>> m_goalOf;
    Grid<Cell> m_reachedBy;
    Grid<int> m_goalSeen;
    StanceMap<int> m_stanceSeen;
    std::vector<Visit> m_queue;
    int m_search = 0;
    int m_work = 0;
};

} // namespace

std::vector<Cell> boxesShortOfGoals(const Layout& layout, const Position& position, const Grid<bool>& frozen)
{
    Grid<bool> open(layout.size());
    for (const Cell cell : layout.size())
        open[cell] = layout.floor[cell] && !frozen[cell];

    GoalMatching matching(layout, position, std::move(open));
    for (const Cell cell : layout.size()) {
        if (!position.boxes[cell] || layout.goals[cell] || matching.outOfWork())
            continue;
        if (std::vector<Cell> rivals = matching.place(cell); !rivals.empty())
            return rivals;
    }
    return {};
}

} // namespace tercet::sokoban

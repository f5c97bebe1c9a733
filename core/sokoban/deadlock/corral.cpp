#include "core/sokoban/deadlock/corral.h"

#include <algorithm>
#include <set>

namespace tercet::sokoban {
namespace {

/// In squares that the keeper's floods may visit, for all areas together and for one.
constexpr int maxCorralWork = 300'000;
constexpr int mostWorkPerArea = 60'000;
constexpr std::size_t mostBoxes = 64;

/// Searches an easier game: only the boxes in `zone` exist, and one that leaves it vanishes. Any
/// real win either lets the keeper into the area, or leaves those boxes on goals and the area's
/// goals covered, since no other box can get in while the keeper cannot. If the easier game
/// allows neither, the position is lost.
class AreaSearch {
public:
    AreaSearch(const Layout& layout, const Grid<bool>& live)
        : m_layout(&layout),
          m_live(&live),
          m_marks(layout.size())
    {
    }

    [[nodiscard]] bool outOfWork() const { return m_work > maxCorralWork; }

    bool provesSealed(const std::vector<Cell>& area, const std::vector<Cell>& boxes,
                      const std::vector<Cell>& zone, Cell keeper)
    {
        if (boxes.size() > mostBoxes)
            return false;
        ++m_search;
        m_work += static_cast<int>(zone.size());
        for (const Cell cell : zone)
            m_marks[cell].zone = m_search;
        m_areaGoals = 0;
        for (const Cell cell : area) {
            m_marks[cell].area = m_marks[cell].zone = m_search;
            m_areaGoals += m_layout->goals[cell] ? 1 : 0;
        }

        const int workLimit = m_work + mostWorkPerArea;
        std::set<std::vector<Cell>> known;
        std::vector<State> pending{{boxes, keeper}};
        for (std::size_t i = 0; i < pending.size(); ++i) {
            State state = std::move(pending[i]);
            const std::optional<Cell> region = walkAround(state);
            if (!region || finished(state) || m_work > workLimit)
                return false;
            std::sort(state.boxes.begin(), state.boxes.end());
            std::vector<Cell> key = state.boxes;
            key.push_back(*region);
            if (known.insert(std::move(key)).second)
                addPushes(state, pending);
        }
        return true;
    }

private:
    struct State {
        std::vector<Cell> boxes;
        Cell keeper;
    };

    /// Stamps: the first two hold for a search, the others for one state.
    struct Mark {
        int area = 0;
        int zone = 0;
        int box = 0;
        int walked = 0;
    };

    [[nodiscard]] bool isFree(Cell cell) const
    {
        return m_layout->isFloor(cell) && m_marks[cell].box != m_state;
    }

    /// Marks the boxes and the keeper's region. Returns its first cell, or nothing if it enters the area.
    std::optional<Cell> walkAround(const State& state)
    {
        ++m_state;
        for (const Cell box : state.boxes)
            m_marks[box].box = m_state;
        m_walked.assign(1, state.keeper);
        m_marks[state.keeper].walked = m_state;
        for (std::size_t i = 0; i < m_walked.size(); ++i, ++m_work) {
            if (m_marks[m_walked[i]].area == m_search)
                return std::nullopt;
            for (const Direction direction : allDirections) {
                const Cell next = m_walked[i] + direction;
                if (isFree(next) && std::exchange(m_marks[next].walked, m_state) != m_state)
                    m_walked.push_back(next);
            }
        }
        return *std::min_element(m_walked.begin(), m_walked.end());
    }

    [[nodiscard]] bool finished(const State& state) const
    {
        return std::ranges::all_of(state.boxes, [&](Cell box) { return m_layout->goals[box]; }) &&
               std::ranges::count_if(state.boxes, [&](Cell box) { return m_marks[box].area == m_search; }) ==
                   m_areaGoals;
    }

    void addPushes(const State& state, std::vector<State>& pending)
    {
        for (int i = 0; i < std::ssize(state.boxes); ++i) {
            const Cell box = state.boxes[i];
            for (const Direction direction : allDirections) {
                const Cell to = box + direction;
                if (m_marks.valueAt(box - direction).walked != m_state || !isFree(to) || !(*m_live)[to])
                    continue;
                State next{state.boxes, box};
                next.boxes[i] = to;
                if (m_marks[to].zone != m_search)
                    next.boxes.erase(next.boxes.begin() + i);
                m_work += static_cast<int>(next.boxes.size());
                pending.push_back(std::move(next));
            }
        }
    }

    const Layout* m_layout;
    const Grid<bool>* m_live;
    Grid<Mark> m_marks;
    std::vector<Cell> m_walked;
    int m_areaGoals = 0;
    int m_search = 0;
    int m_state = 0;
    int m_work = 0;
};

} // namespace

std::vector<Cell> boxesSealingAnArea(const Layout& layout, const Position& position, const Grid<bool>& live)
{
    const auto isFree = [&](Cell cell) { return layout.isFree(position, cell); };
    Grid<bool> assigned(layout.size());
    flood(assigned, position.keeper, isFree);
    Grid<bool> inArea = assigned;

    // A zone is a stretch of boxes and of floor that the keeper cannot reach; it holds one or more areas.
    AreaSearch search(layout, live);
    for (const Cell first : layout.size()) {
        if (!layout.floor[first] || assigned[first])
            continue;
        const std::vector<Cell> zone = flood(assigned, first, [&](Cell cell) { return layout.floor[cell]; });
        std::vector<Cell> boxes = zone;
        std::erase_if(boxes, isFree);
        for (const Cell start : zone) {
            if (!isFree(start) || inArea[start] || search.outOfWork())
                continue;
            const std::vector<Cell> area = flood(inArea, start, isFree);
            std::set<Cell> fence;
            for (const Cell cell : area) {
                for (const Direction direction : allDirections) {
                    if (position.boxes.valueAt(cell + direction))
                        fence.insert(cell + direction);
                }
            }
            // The fence alone is quick to search, and names the culprits best.
            std::vector<Cell> culprits(fence.begin(), fence.end());
            if (search.provesSealed(area, culprits, culprits, position.keeper) ||
                (boxes.size() > fence.size() && search.provesSealed(area, boxes, zone, position.keeper)))
                return culprits;
        }
    }
    return {};
}

} // namespace tercet::sokoban

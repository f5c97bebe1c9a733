#include "core/sokoban/passagefinder.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

namespace tercet::sokoban {
namespace {

// Work is counted in squares visited. More finds more passages, and makes a click slower.
/// For all searches that move one box, and for each of them.
constexpr int singleBoxWork = 3'000'000;
constexpr int singleBoxWorkPerSearch = 1'000'000;
/// The same for those that move several.
constexpr int severalBoxesWork = 1'000'000;
constexpr int severalBoxesWorkPerSearch = 300'000;
/// What storing a position counts as.
constexpr int workPerPosition = 20;
constexpr int maxBoxesOutOfPlace = 3;
/// Boxes move only within this many steps of those that may open a passage. The floor beyond is crossed in
/// one step, which keeps the search as quick in a large hall as in a room.
constexpr int zoneRadius = 12;
/// A box this many steps from an area may be in the way of one that borders it.
constexpr int helperRadius = 3;

/// Breadth-first searches over pushes, one from each area that the keeper has reached.
class PassageFinder {
public:
    PassageFinder(const BoardGraph& graph, const GraphPosition& position, const Squares& targets,
                  SearchDirection direction)
        : m_graph(&graph),
          m_direction(direction),
          m_state(graph),
          m_isTarget(graph.size() + 1),
          m_reach(graph)
    {
        m_state.load(position.boxes);
        for (const SquareId target : targets) {
            m_isTarget[target] = 1;
            m_boxesOffTarget += m_state.hasBox(target) ? 0 : 1;
        }
        numberAreas(position.keeper);
    }

    Passages find(PassageFocus focus) &&
    {
        if (m_entrances.size() > 1)
            markZone(focus);
        // For each number of boxes, how many of the reached areas have been searched with it.
        std::array<std::size_t, maxBoxesOutOfPlace + 1> searched{};
        int singleLeft = singleBoxWork;
        int severalLeft = severalBoxesWork;
        for (int boxes = 1; boxes <= maxBoxesOutOfPlace && m_reached.size() < m_entrances.size();) {
            int& left = boxes == 1 ? singleLeft : severalLeft;
            if (left <= 0 || searched[boxes] == m_reached.size()) {
                ++boxes;
                continue;
            }
            left -=
                searchFrom(m_reached[searched[boxes]++], boxes,
                           std::min(left, boxes == 1 ? singleBoxWorkPerSearch : severalBoxesWorkPerSearch));
            boxes = 1;
        }
        return std::move(m_found);
    }

private:
    struct Node {
        /// The squares that have lost or gained a box: two for each box that is out of place.
        Squares changed;
        SquareId keeper = 0;
        int parent = -1;
        Push push;
    };

    void numberAreas(SquareId keeper)
    {
        m_found.areaOf.assign(m_graph->size() + 1, noArea);
        const auto add = [this](SquareId first) {
            if (!m_state.isFree(first) || m_found.areaOf[first] != noArea)
                return;
            const int known = m_reach.size();
            m_reach.flood(*m_graph, m_state.blocked(), first);
            for (const SquareId square : m_reach.members().subspan(known))
                m_found.areaOf[square] = static_cast<AreaId>(m_entrances.size());
            m_entrances.push_back(first);
        };
        add(keeper);
        for (SquareId square = 0; square < m_graph->size(); ++square)
            add(square);
        m_found.into.resize(m_entrances.size());
    }

    [[nodiscard]] bool isUnreached(SquareId square) const
    {
        const AreaId area = m_found.areaOf[square];
        return area > 0 && m_found.into[area].pushes.empty();
    }

    /// Whether a way of so many steps over floor and boxes leads into an area that is not yet reached.
    [[nodiscard]] bool isNearUnreached(SquareId square, int steps) const
    {
        return std::ranges::any_of(m_graph->around(square), [&](SquareId next) {
            return isUnreached(next) ||
                   (steps > 1 && next != m_graph->wall() && isNearUnreached(next, steps - 1));
        });
    }

    /// Also makes each piece of free floor outside the zone one place, which borders squares of the zone.
    void markZone(PassageFocus focus)
    {
        Squares boxes = m_state.boxes();
        std::erase_if(boxes, [this](SquareId box) { return !isNearUnreached(box, helperRadius); });
        std::ranges::stable_sort(boxes, {}, [&](SquareId box) {
            const Cell offset = m_graph->cellOf(box) - focus.center;
            return std::abs(offset.x) + std::abs(offset.y);
        });
        boxes.resize(std::min<std::size_t>(boxes.size(), focus.maxBoxes));
        m_isTried.assign(m_graph->size(), 0);
        SquareSet zone(*m_graph);
        for (const SquareId box : boxes) {
            m_isTried[box] = 1;
            zone.add(box);
        }
        for (int ring = 0, first = 0; ring < zoneRadius; ++ring) {
            for (const int end = zone.size(); first < end; ++first) {
                for (const SquareId next : m_graph->around(zone[first])) {
                    if (next != m_graph->wall())
                        zone.add(next);
                }
            }
        }
        m_isInZone.assign(m_graph->size() + 1, 0);
        for (const SquareId square : zone.members())
            m_isInZone[square] = 1;

        m_placeOf.assign(m_graph->size() + 1, m_graph->wall());
        m_borders.resize(m_graph->size());
        for (SquareId square = 0; square < m_graph->size(); ++square) {
            if (m_isInZone[square] != 0)
                m_placeOf[square] = square;
            else if (m_state.isFree(square) && m_placeOf[square] == m_graph->wall())
                mergeOutsideFrom(square);
        }
    }

    void mergeOutsideFrom(SquareId first)
    {
        m_placeOf[first] = first;
        for (Squares open{first}; !open.empty();) {
            const SquareId square = open.back();
            open.pop_back();
            for (const SquareId next : m_graph->around(square)) {
                if (m_isInZone[next] != 0) {
                    m_borders[first].push_back(next);
                } else if (m_state.isFree(next) && m_placeOf[next] != first) {
                    m_placeOf[next] = first;
                    open.push_back(next);
                }
            }
        }
    }

    /// Fills `m_reach` with the places that the keeper can walk to, and returns the least of them.
    SquareId walkFrom(SquareId keeper)
    {
        const auto enter = [this](SquareId place) {
            if (m_state.isFree(place))
                m_reach.add(place);
        };
        m_reach.clear();
        enter(m_placeOf[keeper]);
        for (int i = 0; i < m_reach.size(); ++i) {
            const SquareId place = m_reach[i];
            if (m_isInZone[place] != 0) {
                for (const SquareId next : m_graph->around(place))
                    enter(m_placeOf[next]);
            } else {
                std::ranges::for_each(m_borders[place], enter);
                m_work += static_cast<int>(m_borders[place].size());
            }
        }
        m_work += m_reach.size();
        return std::ranges::min(m_reach.members());
    }

    void toggle(const Squares& squares)
    {
        for (const SquareId square : squares) {
            const bool hadBox = m_state.hasBox(square);
            hadBox ? m_state.lift(square) : m_state.put(square);
            m_boxesOffTarget += hadBox ? m_isTarget[square] : -m_isTarget[square];
        }
    }

    [[nodiscard]] std::uint64_t hashOf(const Squares& changed, SquareId keeper) const
    {
        std::uint64_t hash = m_graph->keeperKey(keeper);
        for (const SquareId square : changed)
            hash += m_graph->boxKey(square);
        return hash;
    }

    /// Returns the work that it took.
    int searchFrom(AreaId area, int maxBoxes, int maxWork)
    {
        m_work = 0;
        m_nodes = {{.keeper = m_entrances[area]}};
        std::unordered_set<std::uint64_t> seen;
        for (int index = 0;
             index < std::ssize(m_nodes) && m_work < maxWork && m_reached.size() < m_entrances.size();
             ++index) {
            const Node node = m_nodes[index];
            if (index > 0 && node.changed.empty()) {
                arrive(area, index);
                continue;
            }
            toggle(node.changed);
            if (seen.insert(hashOf(node.changed, walkFrom(node.keeper))).second)
                expand(node, index, maxBoxes);
            toggle(node.changed);
        }
        return m_work;
    }

    void expand(const Node& node, int index, int maxBoxes)
    {
        const auto tryBoxesRound = [&](SquareId stand) {
            for (Side side = 0; side < 4; ++side) {
                if (const SquareId box = m_graph->next(stand, side); m_state.hasBox(box))
                    tryPush(node, index, {box, oppositeSide(side)}, maxBoxes);
            }
        };
        for (const SquareId place : m_reach.members()) {
            if (m_isInZone[place] != 0)
                tryBoxesRound(place);
        }
    }

    void tryPush(const Node& node, int index, Push push, int maxBoxes)
    {
        const SquareId to = destinationOf(*m_graph, m_direction, push);
        if (m_isInZone[to] == 0 || !hasRoom(m_state, m_direction, push) ||
            m_boxesOffTarget + m_isTarget[push.from] - m_isTarget[to] == 0)
            return;
        const auto isChanged = [&](SquareId square) { return std::ranges::count(node.changed, square) > 0; };
        if (!isChanged(push.from)) {
            // A box that moves alone opens nothing that it does not border.
            const bool hasSpareBox = std::ssize(node.changed) < 2 * maxBoxes || isChanged(to);
            if (!hasSpareBox || m_isTried[push.from] == 0 ||
                !isNearUnreached(push.from, maxBoxes == 1 ? 1 : helperRadius))
                return;
        }
        Node next{node.changed, m_graph->next(to, push.side), index, push};
        for (const SquareId square : {push.from, to}) {
            if (std::erase(next.changed, square) == 0)
                next.changed.push_back(square);
        }
        m_nodes.push_back(std::move(next));
        m_work += workPerPosition;
    }

    /// Every box is back at that node.
    void arrive(AreaId from, int index)
    {
        const SquareId keeper = m_nodes[index].keeper;
        if (!isUnreached(keeper))
            return;
        Passage passage{from};
        for (; index > 0; index = m_nodes[index].parent)
            passage.pushes.push_back(m_nodes[index].push);
        std::ranges::reverse(passage.pushes);
        m_found.into[m_found.areaOf[keeper]] = std::move(passage);
        m_reached.push_back(m_found.areaOf[keeper]);
    }

    const BoardGraph* m_graph;
    SearchDirection m_direction;
    SearchState m_state;
    SquareFlags m_isTarget;
    int m_boxesOffTarget = 0;
    Passages m_found;
    /// A square of each area.
    Squares m_entrances;
    std::vector<AreaId> m_reached{0};

    /// The boxes that may leave their places.
    SquareFlags m_isTried;
    SquareFlags m_isInZone;
    /// A square of the zone is a place of its own. Outside it, the first square of a piece of free floor
    /// stands for all of that, and the wall for a box.
    Squares m_placeOf;
    std::vector<Squares> m_borders;

    SquareSet m_reach;
    std::vector<Node> m_nodes;
    int m_work = 0;
};

} // namespace

Passages findPassages(const BoardGraph& graph, const GraphPosition& position, const Squares& targets,
                      SearchDirection direction, PassageFocus focus)
{
    return PassageFinder(graph, position, targets, direction).find(focus);
}

} // namespace tercet::sokoban

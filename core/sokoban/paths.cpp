#include "core/sokoban/paths.h"

#include "core/sokoban/lurd.h"
#include "core/sokoban/sides.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// Breadth-first walks that stop at their target, and cost only the cells that they visit.
class Walker {
public:
    explicit Walker(const Grid<bool>& open) : m_open(&open), m_marks(open.size()) {}

    std::optional<Moves> path(Cell from, Cell to, std::optional<Cell> box = std::nullopt)
    {
        ++m_search;
        m_marks[from].search = m_search;
        m_queue.assign(1, from);
        for (std::size_t i = 0; i < m_queue.size(); ++i) {
            if (m_queue[i] == to)
                return trace(from, to);
            for (const Direction direction : allDirections) {
                const Cell next = m_queue[i] + direction;
                if (m_open->valueAt(next) && next != box && m_marks[next].search != m_search) {
                    m_marks[next] = {m_search, direction};
                    m_queue.push_back(next);
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Mark {
        int search = 0;
        Direction arrival = Direction::Left;
    };

    [[nodiscard]] Moves trace(Cell from, Cell to) const
    {
        Moves moves;
        for (Cell cell = to; cell != from; cell = cell - m_marks[cell].arrival)
            moves.push_back(walkMove(m_marks[cell].arrival));
        std::ranges::reverse(moves);
        return moves;
    }

    const Grid<bool>* m_open;
    Grid<Mark> m_marks;
    std::vector<Cell> m_queue;
    int m_search = 0;
};

Grid<bool> openCells(const Layout& layout, const Position& position,
                     std::optional<Cell> movingBox = std::nullopt)
{
    Grid<bool> open(layout.size());
    for (const Cell cell : layout.size())
        open[cell] = layout.isFree(position, cell) || cell == movingBox;
    return open;
}

/// Every stance that shoving one box leads to, found in the order of their shove counts.
class BoxSearch {
public:
    BoxSearch(const Layout& layout, const Position& position, Variant variant, Cell from)
        : m_open(openCells(layout, position, from)),
          m_sides(m_open, from),
          m_walker(m_open),
          m_nodes(layout.size()),
          m_variant(variant),
          m_from(from),
          m_keeper(position.keeper)
    {
        for (const Direction side : allDirections) {
            if (m_walker.path(m_keeper, from + side, from))
                discover({from, side}, 1);
        }
        for (std::size_t next = 0; next < m_order.size();) {
            const Stance stance = m_order[next++];
            for (const Direction side : allDirections) {
                if (m_sides.joined(stance.box, stance.side, side))
                    discover({stance.box, side}, m_nodes[stance].shoves + 1);
            }
        }
    }

    [[nodiscard]] std::vector<Cell> reach() const
    {
        std::vector<Cell> cells;
        Grid<bool> seen(m_open.size());
        seen[m_from] = true;
        for (const Stance stance : m_order) {
            if (!std::exchange(seen[stance.box], true))
                cells.push_back(stance.box);
        }
        return cells;
    }

    std::optional<Moves> pathTo(Cell to)
    {
        const auto first = std::ranges::find(m_order, to, &Stance::box);
        if (first == m_order.end() || to == m_from)
            return std::nullopt;
        const int shoves = m_nodes[*first].shoves;
        std::optional<Stance> best;
        for (const Stance stance : stancesOnTheWay(to, shoves)) {
            measure(stance);
            if (stance.box == to && (!best || m_nodes[stance].moves < m_nodes[*best].moves))
                best = stance;
        }
        return best ? std::optional(trace(*best)) : std::nullopt;
    }

private:
    /// A stance right after a shove.
    struct Node {
        /// 0 if it cannot be reached.
        int shoves = 0;
        int moves = 0;
        std::optional<Stance> previous;
        bool onTheWay = false;
    };

    [[nodiscard]] Direction heading(Direction side) const
    {
        return m_variant == reversePlay ? side : opposite(side);
    }
    [[nodiscard]] Stance beforeShove(Stance stance) const
    {
        return {stance.box - heading(stance.side), stance.side};
    }

    void discover(Stance ready, int shoves)
    {
        const Stance next{ready.box + heading(ready.side), ready.side};
        if (m_open.valueAt(next.box) && m_open.valueAt(next.keeper()) && m_nodes[next].shoves == 0) {
            m_nodes[next].shoves = shoves;
            m_order.push_back(next);
        }
    }

    /// The stances with one shove fewer from which the keeper can walk round and shove into `stance`.
    [[nodiscard]] std::vector<Stance> predecessors(Stance stance) const
    {
        std::vector<Stance> found;
        const Stance ready = beforeShove(stance);
        for (const Direction side : allDirections) {
            const Stance earlier{ready.box, side};
            if (m_nodes[stance].shoves > 1 && m_nodes[earlier].shoves == m_nodes[stance].shoves - 1 &&
                m_sides.joined(ready.box, side, ready.side))
                found.push_back(earlier);
        }
        return found;
    }

    /// Only these are worth the cost of measuring walks. Fewest shoves first.
    std::vector<Stance> stancesOnTheWay(Cell to, int shoves)
    {
        std::vector<Stance> way;
        for (const Direction side : allDirections) {
            if (m_nodes[{to, side}].shoves == shoves)
                way.push_back({to, side});
        }
        for (std::size_t i = 0; i < way.size(); ++i) {
            for (const Stance earlier : predecessors(way[i])) {
                if (!std::exchange(m_nodes[earlier].onTheWay, true))
                    way.push_back(earlier);
            }
        }
        std::ranges::reverse(way);
        return way;
    }

    Moves walkBefore(Stance stance, std::optional<Stance> previous)
    {
        const Stance ready = beforeShove(stance);
        return m_walker.path(previous ? previous->keeper() : m_keeper, ready.keeper(), ready.box)
            .value_or(Moves{});
    }

    void measure(Stance stance)
    {
        Node& node = m_nodes[stance];
        if (node.shoves == 1)
            node.moves = static_cast<int>(walkBefore(stance, std::nullopt).size()) + 1;
        for (const Stance earlier : predecessors(stance)) {
            const int moves =
                m_nodes[earlier].moves + static_cast<int>(walkBefore(stance, earlier).size()) + 1;
            if (!node.previous || moves < node.moves) {
                node.moves = moves;
                node.previous = earlier;
            }
        }
    }

    Moves trace(Stance last)
    {
        Moves moves;
        for (std::optional<Stance> stance = last; stance; stance = m_nodes[*stance].previous) {
            moves.push_back(pushMove(heading(stance->side)));
            const Moves approach = walkBefore(*stance, m_nodes[*stance].previous);
            moves.insert(moves.end(), approach.rbegin(), approach.rend());
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Grid<bool> m_open;
    Sides m_sides;
    Walker m_walker;
    StanceMap<Node> m_nodes;
    std::vector<Stance> m_order;
    Variant m_variant;
    Cell m_from;
    Cell m_keeper;
};

} // namespace

std::optional<Moves> walkPath(const Layout& layout, const Position& position, Cell to)
{
    const Grid<bool> open = openCells(layout, position);
    return Walker(open).path(position.keeper, to);
}

std::vector<Cell> boxReach(const Layout& layout, const Position& position, Variant variant, Cell from)
{
    return position.boxes.valueAt(from) ? BoxSearch(layout, position, variant, from).reach()
                                        : std::vector<Cell>{};
}

std::optional<Moves> boxPath(const Layout& layout, const Position& position, Variant variant, Cell from,
                             Cell to)
{
    return position.boxes.valueAt(from) ? BoxSearch(layout, position, variant, from).pathTo(to)
                                        : std::nullopt;
}

} // namespace tercet::sokoban

#include "core/sokoban/paths.h"

#include "core/sokoban/analysis/macromovefinder.h"
#include "core/sokoban/analysis/targets.h"
#include "core/sokoban/analysis/walkfinder.h"
#include "core/sokoban/lurd.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

/// The ways to move one box while the others stay. MacroMoveFinder gives the fewest pushes to each place.
/// Walks take longer to measure, so that is done only for the pushes that lie on a way with the fewest
/// pushes.
class BoxPathFinder {
public:
    BoxPathFinder(const Layout& layout, const Position& position, Variant variant, Cell box)
        : m_graph(layout.floor),
          m_direction(variant == reversePlay ? SearchDirection::Backward : SearchDirection::Forward),
          m_box(m_graph.squareAt(box)),
          m_keeper(m_graph.squareAt(position.keeper)),
          m_state(m_graph),
          m_macroMoves(m_graph),
          m_walks(m_graph)
    {
        m_state.load(m_graph.squaresOf(position.boxes));
        m_state.placeKeeper(m_keeper);
        m_state.lift(m_box);
        m_destinations = m_macroMoves.from(m_state, m_direction, m_box);
    }
    BoxPathFinder(const BoxPathFinder&) = delete;
    BoxPathFinder& operator=(const BoxPathFinder&) = delete;

    [[nodiscard]] std::vector<Cell> reach() const
    {
        SquareSet squares(m_graph);
        squares.add(m_box);
        for (const MacroMoveFinder::Destination& place : m_destinations)
            squares.add(place.square);
        return m_graph.cellsOf(squares.members().subspan(1));
    }

    std::optional<Moves> pathTo(Cell cell)
    {
        const SquareId to = m_graph.squareAt(cell);
        const auto nearest = std::ranges::find(m_destinations, to, &MacroMoveFinder::Destination::square);
        if (nearest == m_destinations.end() || to == m_box)
            return std::nullopt;
        numberPushes();
        std::optional<Push> best;
        for (const Push push : pushesOnShortestWays(to, nearest->pushes)) {
            measure(push);
            if (nodeOf(push).number == nearest->pushes && (!best || nodeOf(push).moves < nodeOf(*best).moves))
                best = push;
        }
        return trace(best.value());
    }

private:
    /// What is known about one push of the box.
    struct Node {
        /// It can be made as the box's push with this number, from 1, and no earlier. 0 if it cannot be made.
        int number = 0;
        /// The fewest moves up to and with it, and the push before it on that way.
        int moves = 0;
        std::optional<Push> previous;
        bool isOnShortestWay = false;
    };

    [[nodiscard]] Node& nodeOf(Push push) { return m_nodes[push.from][push.side]; }

    void numberPushes()
    {
        m_nodes.resize(m_graph.size() + 1);
        for (const MacroMoveFinder::Destination& place : m_destinations) {
            for (Side side = 0; side < 4; ++side) {
                if ((place.sides >> side & 1U) != 0 && hasRoom(m_state, m_direction, {place.square, side}))
                    nodeOf({place.square, side}).number = place.pushes + 1;
            }
        }
    }

    /// The pushes with that number which end on the square.
    [[nodiscard]] Pushes pushesOnto(SquareId square, int number)
    {
        Pushes pushes;
        for (Side side = 0; side < 4 && number > 0; ++side) {
            const Push push{destinationOf(m_graph, opposite(m_direction), {square, side}), side};
            if (nodeOf(push).number == number)
                pushes.push_back(push);
        }
        return pushes;
    }

    /// The pushes right before `push`, after which the keeper can walk round the box to make it.
    [[nodiscard]] Pushes predecessorsOf(Push push)
    {
        Pushes pushes = pushesOnto(push.from, nodeOf(push).number - 1);
        std::erase_if(pushes, [&](Push earlier) {
            return !m_macroMoves.articulationPoints().canWalkRound(push.from, earlier.side, push.side);
        });
        return pushes;
    }

    /// By rising number.
    Pushes pushesOnShortestWays(SquareId to, int count)
    {
        Pushes pushes = pushesOnto(to, count);
        for (std::size_t i = 0; i < pushes.size(); ++i) {
            for (const Push earlier : predecessorsOf(pushes[i])) {
                if (!std::exchange(nodeOf(earlier).isOnShortestWay, true))
                    pushes.push_back(earlier);
            }
        }
        std::ranges::reverse(pushes);
        return pushes;
    }

    Moves walkBefore(Push push, std::optional<Push> previous)
    {
        const SquareId stand = m_graph.next(push.from, push.side);
        m_state.put(push.from);
        m_walks.search(m_state, previous ? m_graph.next(push.from, previous->side) : m_keeper, stand);
        m_state.lift(push.from);
        return m_walks.walkTo(stand);
    }

    /// Its predecessors must have been measured.
    void measure(Push push)
    {
        Node& node = nodeOf(push);
        if (node.number == 1)
            node.moves = static_cast<int>(walkBefore(push, std::nullopt).size()) + 1;
        for (const Push earlier : predecessorsOf(push)) {
            const int moves = nodeOf(earlier).moves + static_cast<int>(walkBefore(push, earlier).size()) + 1;
            if (!node.previous || moves < node.moves) {
                node.moves = moves;
                node.previous = earlier;
            }
        }
    }

    Moves trace(Push last)
    {
        Moves moves;
        for (std::optional<Push> push = last; push; push = nodeOf(*push).previous) {
            const Side heading =
                m_direction == SearchDirection::Forward ? oppositeSide(push->side) : push->side;
            moves.push_back(pushMove(allDirections[heading]));
            const Moves walk = walkBefore(*push, nodeOf(*push).previous);
            moves.insert(moves.end(), walk.rbegin(), walk.rend());
        }
        std::ranges::reverse(moves);
        return moves;
    }

    BoardGraph m_graph;
    SearchDirection m_direction;
    SquareId m_box;
    SquareId m_keeper;
    /// The position with the box lifted.
    SearchState m_state;
    MacroMoveFinder m_macroMoves;
    WalkFinder m_walks;
    std::span<const MacroMoveFinder::Destination> m_destinations;
    std::vector<std::array<Node, 4>> m_nodes;
};

} // namespace

std::optional<Moves> walkPath(const Layout& layout, const Position& position, Cell to)
{
    const BoardGraph graph(layout.floor);
    SearchState state(graph);
    state.load(graph.squaresOf(position.boxes));
    const SquareId goal = graph.squareAt(to);
    WalkFinder walks(graph);
    walks.search(state, graph.squareAt(position.keeper), goal);
    return walks.reaches(goal) ? std::optional(walks.walkTo(goal)) : std::nullopt;
}

std::vector<Cell> boxReach(const Layout& layout, const Position& position, Variant variant, Cell from)
{
    return position.boxes.valueAt(from) ? BoxPathFinder(layout, position, variant, from).reach()
                                        : std::vector<Cell>{};
}

std::optional<Moves> boxPath(const Layout& layout, const Position& position, Variant variant, Cell from,
                             Cell to)
{
    return position.boxes.valueAt(from) ? BoxPathFinder(layout, position, variant, from).pathTo(to)
                                        : std::nullopt;
}

Grid<bool> deadSquares(const Layout& layout, Variant variant)
{
    const BoardGraph graph(layout.floor);
    const bool isReverse = variant == reversePlay;
    const Targets targets(graph, isReverse ? SearchDirection::Backward : SearchDirection::Forward,
                          graph.squaresOf(isReverse ? layout.start.boxes : layout.goals),
                          KeeperModel::Teleports);
    Grid<bool> dead(layout.size());
    for (SquareId square = 0; square < graph.size(); ++square)
        dead[graph.cellOf(square)] = !targets.isLive(square);
    return dead;
}

} // namespace tercet::sokoban

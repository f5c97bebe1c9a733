#include "core/sokoban/keeperreach.h"

#include "core/sokoban/analysis/walkfinder.h"

namespace tercet::sokoban {
namespace {

/// How many boxes are tried. More cover more of a very large board, and leave less work for each.
constexpr int boxesRoundTheKeeper = 128;
constexpr int boxesRoundAnAim = 8;

} // namespace

KeeperReach::KeeperReach(const Game& game, std::optional<Cell> aim)
    : m_graph(game.layout().floor),
      m_direction(game.variant() == reversePlay ? SearchDirection::Backward : SearchDirection::Forward),
      m_boxes(game.position().boxes),
      m_passages(findPassages(
          m_graph, m_graph.positionOf(game.position()), m_graph.squaresOf(game.targets()), m_direction,
          {aim.value_or(game.position().keeper), aim ? boxesRoundAnAim : boxesRoundTheKeeper}))
{
}

bool KeeperReach::holdsFor(const Game& game) const
{
    return wayTo(game.position().keeper) == Way::Walk && game.position().boxes == m_boxes;
}

KeeperReach::Way KeeperReach::wayTo(Cell cell) const
{
    const AreaId area = m_passages.areaOf[m_graph.squareAt(cell)];
    if (area == 0)
        return Way::Walk;
    return area == noArea || m_passages.into[area].pushes.empty() ? Way::None : Way::Through;
}

std::optional<Moves> KeeperReach::path(Cell from, Cell to) const
{
    if (wayTo(to) == Way::None)
        return std::nullopt;
    Pushes pushes;
    for (AreaId area = m_passages.areaOf[m_graph.squareAt(to)]; area != 0; area = m_passages.into[area].from)
        pushes.insert(pushes.end(), m_passages.into[area].pushes.rbegin(),
                      m_passages.into[area].pushes.rend());
    std::ranges::reverse(pushes);

    SearchState state(m_graph);
    state.load(m_graph.squaresOf(m_boxes));
    WalkFinder walks(m_graph);
    SquareId keeper = m_graph.squareAt(from);
    Moves moves;
    const auto walkTo = [&](SquareId square) {
        walks.search(state, keeper, square);
        std::ranges::copy(walks.walkTo(square), std::back_inserter(moves));
    };
    for (const Push push : pushes) {
        walkTo(m_graph.next(push.from, push.side));
        const SquareId box = destinationOf(m_graph, m_direction, push);
        const Side heading = m_direction == SearchDirection::Forward ? oppositeSide(push.side) : push.side;
        moves.push_back(pushMove(allDirections[heading]));
        state.lift(push.from);
        state.put(box);
        keeper = m_graph.next(box, push.side);
    }
    walkTo(m_graph.squareAt(to));
    return moves;
}

} // namespace tercet::sokoban

#include "core/sokoban/analysis/solution.h"

#include "core/sokoban/analysis/walkfinder.h"
#include "core/sokoban/lurd.h"

namespace tercet::sokoban {
namespace {

std::optional<Moves> walkBetween(const SearchState& state, WalkFinder& walks, SquareId keeper, SquareId to,
                                 WalkStyle style)
{
    if (style == WalkStyle::Canonical) {
        walks.search(state, keeper, to);
        return walks.reaches(to) ? std::optional(walks.walkTo(to)) : std::nullopt;
    }
    // Distances from the far end tell at each square which steps lead nearer to it.
    walks.search(state, to, keeper);
    if (!walks.reaches(keeper))
        return std::nullopt;
    Moves moves;
    for (Side side = 0; keeper != to;) {
        const SquareId next = state.graph().next(keeper, side);
        if (walks.reaches(next) && walks.stepsTo(next) < walks.stepsTo(keeper)) {
            moves.push_back(walkMove(allDirections[side]));
            keeper = next;
        } else {
            side = (side + 1) % 4;
        }
    }
    return moves;
}

} // namespace

Pushes pushesOf(const BoardGraph& graph, const GraphPosition& start, const Moves& moves)
{
    SearchState state(graph);
    state.load(start.boxes);
    Pushes pushes;
    SquareId keeper = start.keeper;
    for (const Move move : moves) {
        const Side side = indexOf(unpack(move).direction);
        keeper = graph.next(keeper, side);
        if (state.hasBox(keeper)) {
            state.lift(keeper);
            state.put(graph.next(keeper, side));
            pushes.push_back({keeper, oppositeSide(side)});
        }
    }
    return pushes;
}

std::optional<Moves> movesOf(const BoardGraph& graph, const GraphPosition& start, const Squares& goals,
                             std::span<const Push> pushes, WalkStyle style)
{
    SearchState state(graph);
    state.load(start.boxes);
    SquareSet isGoal(graph);
    for (const SquareId goal : goals)
        isGoal.add(goal);
    auto offGoal = std::ranges::count_if(start.boxes, [&](SquareId box) { return !isGoal.has(box); });

    WalkFinder walks(graph);
    Moves moves;
    SquareId keeper = start.keeper;
    for (const Push push : pushes) {
        const SquareId behind = graph.next(push.from, push.side);
        const SquareId to = destinationOf(graph, SearchDirection::Forward, push);
        if (!state.hasBox(push.from) || !state.isFree(to) || !state.isFree(behind))
            return std::nullopt;
        const std::optional<Moves> walk = walkBetween(state, walks, keeper, behind, style);
        if (!walk)
            return std::nullopt;
        moves.insert(moves.end(), walk->begin(), walk->end());
        moves.push_back(pushMove(allDirections[oppositeSide(push.side)]));
        state.lift(push.from);
        state.put(to);
        keeper = push.from;
        offGoal += (isGoal.has(push.from) ? 1 : 0) - (isGoal.has(to) ? 1 : 0);
        if (offGoal == 0)
            break;
    }
    return moves;
}

} // namespace tercet::sokoban

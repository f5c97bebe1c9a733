#include "core/sokoban/analysis/solution.h"

#include "core/base/limits.h"
#include "core/sokoban/analysis/walkfinder.h"
#include "core/sokoban/lurd.h"

namespace tercet::sokoban {
namespace {

/// The squares that walks may visit between two readings of the clock. A usual solution never comes to one.
constexpr int squaresPerCheck = 1'000'000;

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
                             std::span<const Push> pushes, WalkStyle style, const Budget& budget)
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
    int unchecked = 0;
    for (const Push push : pushes) {
        const SquareId behind = graph.next(push.from, push.side);
        const SquareId to = destinationOf(graph, SearchDirection::Forward, push);
        if (!state.hasBox(push.from) || !state.isFree(to) || !state.isFree(behind))
            return std::nullopt;
        const std::optional<Moves> walk = walkBetween(state, walks, keeper, behind, style);
        if (!walk || std::ssize(moves) + std::ssize(*walk) >= limits::moves)
            return std::nullopt;
        if (unchecked += walks.squaresReached(); unchecked >= squaresPerCheck) {
            if (budget.isSpent())
                return std::nullopt;
            unchecked = 0;
        }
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

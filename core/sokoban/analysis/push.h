#pragma once

#include "core/sokoban/analysis/searchstate.h"

namespace tercet::sokoban {

/// A forward search pushes boxes from the start to the goals. A backward search pulls them from the goals to
/// the start. Where the analysis speaks of pushes, it means pulls in a backward search.
enum class SearchDirection : std::uint8_t { Forward, Backward };

[[nodiscard]] constexpr SearchDirection opposite(SearchDirection direction)
{
    return direction == SearchDirection::Forward ? SearchDirection::Backward : SearchDirection::Forward;
}

/// One step of the box on `from`. The keeper stands on the same `side` of the box before and after it.
struct Push {
    SquareId from = 0;
    Side side = 0;

    friend bool operator==(Push, Push) = default;
};
using Pushes = std::vector<Push>;

/// The square that the box moves to.
[[nodiscard]] inline SquareId destinationOf(const BoardGraph& graph, SearchDirection direction, Push push)
{
    return graph.next(push.from, direction == SearchDirection::Forward ? oppositeSide(push.side) : push.side);
}

/// Whether the squares that box and keeper move to are free. It does not ask if the keeper can get to the
/// box.
[[nodiscard]] inline bool hasRoom(const SearchState& state, SearchDirection direction, Push push)
{
    const SquareId to = destinationOf(state.graph(), direction, push);
    return state.isFree(to) &&
           (direction == SearchDirection::Forward || state.isFree(state.graph().next(to, push.side)));
}

} // namespace tercet::sokoban

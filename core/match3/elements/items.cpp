#include "core/match3/elements/elements.h"

#include <algorithm>

// An item (an acorn) falls and swaps, and no hit harms it. It leaves at an exit; see settle.cpp.
namespace tercet::match3 {
namespace {

Score itemsDelivered(const Goal& /*goal*/, const Board& /*board*/, const Tally& tally)
{
    return tally.delivered;
}

bool isInWayOfItem(const Goal& /*goal*/, const Board& board, Cell cell)
{
    const FallGraph& falls = board.terrain().falls;
    for (std::optional<Cell> behind = falls.previous(cell); behind; behind = falls.previous(*behind)) {
        if (board[*behind].is(Piece::Kind::Item))
            return true;
    }
    return false;
}

Result<void> checkItems(const Setup& setup)
{
    if (std::ranges::count(setup.goals, Goal::Kind::Items, &Goal::kind) == 0)
        return {};
    const std::vector<Lane>& lanes = setup.layout.terrain().falls.lanes();
    if (!lanes.empty() && std::ranges::none_of(lanes, &Lane::hasExit))
        return fail(makeError(ErrorCode::NoExit), {.key = "goals.items"});
    // Where gems come in, items come with them.
    return setup.layout.terrain().refills ? Result<void>{}
                                          : checkSupply(setup, Goal::Kind::Items, Piece::Kind::Item);
}

} // namespace

Element itemsElement()
{
    return {.name = "items",
            .isAt = hasPiece<Piece::Kind::Item>,
            .symbols = {{'i', {Piece::Kind::Item}}},
            .check = checkItems,
            .goal = GoalRule{Goal::Kind::Items, "items", {}, itemsDelivered, isInWayOfItem}};
}

} // namespace tercet::match3

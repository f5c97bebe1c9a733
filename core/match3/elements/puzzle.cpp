#include "core/match3/elements/elements.h"

#include <algorithm>

// In a puzzle nothing comes in and nothing is shuffled, so chance has no part in it.
namespace tercet::match3 {
namespace {

Result<void> checkPuzzle(const Setup& setup)
{
    const Board& board = setup.layout;
    if (board.terrain().refills) {
        if (std::ranges::count(setup.goals, Goal::Kind::Gems, &Goal::kind) > 0)
            return fail(makeError(ErrorCode::NeedsPuzzle), {.key = "goals.clear"});
        return {};
    }
    for (const Cell cell : board.size()) {
        if (board[cell].isGem() && !board[cell].is(Piece::Kind::Rainbow) &&
            board[cell].piece.color == noColor)
            return failAt(makeError(ErrorCode::NotInPuzzle), cell);
    }
    return hasLegalSwap(board, setup.specials) ? Result<void>{} : fail(ErrorCode::NoSwapInPuzzle);
}

Score gemsLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.sum([](Tile tile) { return tile.isGem(); });
}

} // namespace

Element puzzleElement()
{
    return {.name = "puzzle",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board, Cell) { return !board.terrain().refills; },
            .readKeys = [](Fields& fields,
                           Terrain& terrain) { terrain.refills = fields.flag("refill").value_or(true); },
            .writeKeys = [](const Terrain&) { return std::string("no refill"); },
            .check = checkPuzzle,
            .goal = GoalRule{Goal::Kind::Gems, "gems", "clear", gemsLeft}};
}

} // namespace tercet::match3

#include "core/match3/elements/elements.h"

#include <algorithm>

// Paint lies on the floor. A match or a special that starts on paint carries it along; see wavebuilder.cpp.
namespace tercet::match3 {
namespace {

bool isPainted(Tile tile)
{
    return tile.floor.isPainted;
}

bool isBare(Tile tile)
{
    return !tile.isHole() && !isPainted(tile);
}

bool readPaint(char /*symbol*/, Tile& tile, Fixtures& /*fixtures*/)
{
    tile.floor.isPainted = true;
    return !tile.isHole();
}

char writePaint(Tile tile, const Fixtures& /*fixtures*/)
{
    return isPainted(tile) ? 'p' : '.';
}

Result<void> checkPaint(const Setup& setup)
{
    if (std::ranges::count(setup.goals, Goal::Kind::Paint, &Goal::kind) > 0 &&
        setup.layout.sum(isPainted) == 0)
        return fail(makeError(ErrorCode::NoPaint), {.key = "goals.cover"});
    return {};
}

Score cellsToPaint(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.sum(isBare);
}

} // namespace

Element paintElement()
{
    return {.name = "paint",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board, Cell cell) { return isPainted(board[cell]); },
            .layer = Layer{"paint", "p", readPaint, writePaint},
            .check = checkPaint,
            .goal = GoalRule{Goal::Kind::Paint, "paint", "cover", cellsToPaint,
                             [](const Goal&, const Board& board, Cell cell) { return isBare(board[cell]); }}};
}

} // namespace tercet::match3

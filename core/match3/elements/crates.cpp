#include "core/match3/elements/elements.h"

// A crate is the plainest blocker: it stands still and takes one to three hits.
namespace tercet::match3 {
namespace {

Score crateHitsLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.sum([](Tile tile) { return tile.is(Piece::Kind::Crate) ? tile.piece.count : 0; });
}

} // namespace

Element cratesElement()
{
    constexpr Piece::Kind crate = Piece::Kind::Crate;
    return {.name = "crates",
            .isAt = hasPiece<crate>,
            .symbols = {{'a', {crate, noColor, 1}}, {'b', {crate, noColor, 2}}, {'c', {crate, noColor, 3}}},
            .piece = crate,
            .takeHit = wearDown,
            .goal = GoalRule{Goal::Kind::Crates, "crates", "clear", crateHitsLeft, isServedByPiece<crate>},
            .overlook = takeForLock<crate>};
}

} // namespace tercet::match3

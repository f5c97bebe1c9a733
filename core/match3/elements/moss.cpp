#include "core/match3/elements/elements.h"

#include "core/match3/wavebuilder.h"

// Moss is a blocker of one hit. After each swap that clears none, it covers a plain gem beside it.
namespace tercet::match3 {
namespace {

void clearMoss(WaveBuilder& wave, Cell cell, int beat)
{
    ++wave.tally().mossCleared;
    wearDown(wave, cell, beat);
}

void spreadMoss(const Turn& turn)
{
    if (turn.state.tally.mossCleared != turn.before.mossCleared)
        return;
    Board& board = turn.state.board;
    std::vector<Shift> options;
    for (const Cell moss : board.cellsWith(Piece::Kind::Moss)) {
        for (const Direction side : allDirections) {
            if (board[moss + side].isPlain() && !board.terrain().hasWall(moss, side))
                options.push_back({moss, moss + side});
        }
    }
    if (options.empty())
        return;
    const Shift spread = options[turn.state.random.below(static_cast<int>(options.size()))];
    const Tile before = board[spread.to];
    board[spread.to].piece = board[spread.from].piece;
    turn.events.spread = {spread.from, {spread.to, before, board[spread.to]}};
}

Score mossLeft(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    return board.count(Piece::Kind::Moss);
}

} // namespace

Element mossElement()
{
    constexpr Piece::Kind moss = Piece::Kind::Moss;
    return {.name = "moss",
            .isAt = hasPiece<moss>,
            .symbols = {{'m', {moss, noColor, 1}}},
            .piece = moss,
            .takeHit = clearMoss,
            .afterSwap = spreadMoss,
            .goal = GoalRule{Goal::Kind::Moss, "moss", "clear", mossLeft, isServedByPiece<moss>},
            .overlook = takeForLock<moss>};
}

} // namespace tercet::match3

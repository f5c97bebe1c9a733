#include "core/match3/elements/elements.h"

#include "core/match3/wavebuilder.h"

#include <algorithm>

// A key is a gem. When one is cleared every lock counts down, and opens at 0. Nothing else harms a lock.
namespace tercet::match3 {
namespace {

/// A key reaches the locks this many beats after it starts.
constexpr int keyFlightBeats = 3;

bool readKey(char /*symbol*/, Tile& tile, Fixtures& /*fixtures*/)
{
    return std::exchange(tile.piece.kind, Piece::Kind::Key) == Piece::Kind::Gem;
}

char writeKey(Tile tile, const Fixtures& /*fixtures*/)
{
    return tile.is(Piece::Kind::Key) ? 'k' : '.';
}

void turnKey(WaveBuilder& wave, const PendingBlast& key)
{
    for (const Cell lock : wave.board().cellsWith(Piece::Kind::Lock)) {
        wave.show({.shape = Blast::Shape::Key,
                   .origin = key.cell,
                   .target = lock,
                   .color = key.piece.color,
                   .beat = key.beat});
        wave.shield(lock);
        wearDown(wave, lock, key.beat + keyFlightBeats);
    }
}

Score keysNeeded(const Goal& /*goal*/, const Board& board, const Tally& /*tally*/)
{
    Score needed = 0;
    for (const Cell cell : board.size()) {
        if (board[cell].is(Piece::Kind::Lock))
            needed = std::max<Score>(needed, board[cell].piece.count);
    }
    return needed;
}

Result<void> checkKeys(const Setup& setup)
{
    const Board& board = setup.layout;
    for (const Cell lock : board.cellsWith(Piece::Kind::Lock)) {
        if (const int keys = board.count(Piece::Kind::Key);
            keys < board[lock].piece.count && !board.terrain().dispenses(Piece::Kind::Key))
            return failAt(makeError(ErrorCode::TooFewKeys, board[lock].piece.count, keys), lock);
    }
    return {};
}

void overlookKey(Tile& tile, Fixtures& fixtures)
{
    if (tile.is(Piece::Kind::Key))
        tile.piece.kind = Piece::Kind::Gem;
    if (fixtures.load == Piece::Kind::Key)
        fixtures.load = Piece::Kind::Gem;
}

} // namespace

Element locksElement()
{
    constexpr Piece::Kind key = Piece::Kind::Key;
    constexpr Piece::Kind lock = Piece::Kind::Lock;
    return {.name = "locks",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = [](const Board& board,
                       Cell cell) { return board[cell].is(lock) || hasPiece<key>(board, cell); },
            .symbols = {{'A', {lock, noColor, 1}},
                        {'B', {lock, noColor, 2}},
                        {'C', {lock, noColor, 3}},
                        {'D', {lock, noColor, 4}},
                        {'E', {lock, noColor, 5}}},
            .layer = Layer{"marks", "k", readKey, writeKey},
            .check = checkKeys,
            .piece = key,
            .goOff = turnKey,
            .goal = GoalRule{Goal::Kind::Locks, "locks", "clear", keysNeeded, isServedByPiece<key>},
            .overlook = overlookKey};
}

} // namespace tercet::match3

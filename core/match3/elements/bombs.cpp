#include "core/match3/elements/bombs.h"

#include "core/match3/elements/elements.h"
#include "core/match3/wavebuilder.h"

#include <algorithm>

// A bomb is a gem with a fuse. Clearing it defuses it; if the fuse runs out first, the game is lost.
namespace tercet::match3 {
namespace {

/// By the length of the fuse, from 1.
constexpr std::string_view fuseSymbols = "123456789abcdefghijklmnopqrstuvwxyz";
static_assert(fuseSymbols.size() == DispenserRules::maxFuse);

bool readBomb(char symbol, Tile& tile, Fixtures& /*fixtures*/)
{
    const bool isOnGem = tile.is(Piece::Kind::Gem);
    tile.piece = {Piece::Kind::Bomb, tile.piece.color,
                  static_cast<std::uint8_t>(fuseSymbols.find(symbol) + 1)};
    return isOnGem;
}

char writeBomb(Tile tile, const Fixtures& /*fixtures*/)
{
    if (!tile.is(Piece::Kind::Bomb))
        return '.';
    return tile.piece.count == 0 ? '0' : fuseSymbols[tile.piece.count - 1];
}

void burnFuses(const Turn& turn)
{
    for (const CellChange& tick : lengthenFuses(turn.state.board, -1)) {
        turn.events.ticks.push_back(tick);
        if (tick.after.piece.count == 0) {
            turn.events.exploded.push_back(tick.cell);
            turn.state.ending = GameState::Ending::Exploded;
        }
    }
}

Score bombsDefused(const Goal& /*goal*/, const Board& /*board*/, const Tally& tally)
{
    return tally.bombsDefused;
}

void overlookBomb(Tile& tile, Fixtures& fixtures)
{
    if (tile.is(Piece::Kind::Bomb))
        tile.piece = Piece::gem(tile.piece.color);
    if (fixtures.load == Piece::Kind::Bomb)
        fixtures.load = Piece::Kind::Gem;
}

} // namespace

std::vector<CellChange> lengthenFuses(Board& board, int swaps)
{
    std::vector<CellChange> changes;
    for (const Cell cell : board.cellsWith(Piece::Kind::Bomb)) {
        const Tile before = board[cell];
        board[cell].piece.count =
            static_cast<std::uint8_t>(std::clamp(before.piece.count + swaps, 0, DispenserRules::maxFuse));
        changes.push_back({cell, before, board[cell]});
    }
    return changes;
}

Element bombsElement()
{
    constexpr Piece::Kind bomb = Piece::Kind::Bomb;
    return {.name = "bombs",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = hasPiece<bomb>,
            .layer = Layer{"bombs", fuseSymbols, readBomb, writeBomb},
            .check = [](const Setup& setup) { return checkSupply(setup, Goal::Kind::Bombs, bomb); },
            .piece = bomb,
            .goOff = [](WaveBuilder& wave, const PendingBlast&) { ++wave.tally().bombsDefused; },
            .afterSwap = burnFuses,
            .goal = GoalRule{Goal::Kind::Bombs, "bombs", {}, bombsDefused, isServedByPiece<bomb>},
            .overlook = overlookBomb};
}

} // namespace tercet::match3

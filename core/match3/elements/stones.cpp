#include "core/match3/elements/elements.h"

#include "core/match3/wavebuilder.h"

// A stone is a blocker of one hit that falls and can be swapped, so a dispenser can give it.
namespace tercet::match3 {
namespace {

void breakStone(WaveBuilder& wave, Cell cell, int beat)
{
    ++wave.tally().stonesCleared;
    wearDown(wave, cell, beat);
}

Score stonesBroken(const Goal& /*goal*/, const Board& /*board*/, const Tally& tally)
{
    return tally.stonesCleared;
}

} // namespace

Element stonesElement()
{
    constexpr Piece::Kind stone = Piece::Kind::Stone;
    return {.name = "stones",
            .rulesVersion = mechanicsRulesVersion,
            .isAt = hasPiece<stone>,
            .symbols = {{'o', {stone, noColor, 1}}},
            .check = [](const Setup& setup) { return checkSupply(setup, Goal::Kind::Stones, stone); },
            .piece = stone,
            .takeHit = breakStone,
            .goal = GoalRule{Goal::Kind::Stones, "stones", {}, stonesBroken, isServedByPiece<stone>}};
}

} // namespace tercet::match3

#pragma once

#include "core/match3/game.h"

namespace tercet::match3 {

/// How good a position is; the greater, the better. A plain move that serves a goal adds about 1000. It is a
/// whole number, so that every machine agrees.
using Value = std::int64_t;

/// What each feature of a position is worth. Costs draw a bot towards the goals, and the values of specials
/// make it save and combine them. The defaults are those of the casual bot, and never change.
struct EvaluationWeights {
    // The cost of each unit that a goal still lacks.
    Value missingPoint = 2;
    Value missingGem = 300;
    /// For each cell that an item has yet to fall, and each hit in its way.
    Value itemStep = 600;
    Value iceLayer = 450;
    /// Added for each hole or edge beside the ice, where fewer matches can reach it.
    Value iceLayerPerEdge = 250;
    Value chain = 900;
    Value crateHit = 700;
    Value moss = 900;
    Value missingBomb = 1500;
    Value missingStone = 800;
    Value missingKey = 3000;
    /// A bomb, stone or key that is on the board, and not yet in its dispenser, saves this much of its cost.
    int percentForComingIn = 40;
    Value geodeHit = 700;
    Value cellToPaint = 450;
    /// Added for each hole or edge beside it.
    Value cellToPaintPerEdge = 250;
    Value gemToClear = 300;
    /// The cost of a bomb that would go off before the limit is this divided by its fuse, whatever the goals.
    Value bombDanger = 14'000;
    /// The cost of each hit that a blocker or a chain has left, whatever the goals: they stand in the way of
    /// all.
    Value blockerHit = 200;

    // The value of each special on the board.
    Value striped = 900;
    Value wrapped = 1000;
    Value flyer = 700;
    Value rainbow = 2800;
    /// Added where two specials can be swapped with each other.
    Value specialPair = 1000;
    /// With fewer moves left, specials lose their value in proportion.
    int movesToUseSpecials = 3;

    /// The value of a won game. It should be above that of any specials that could be saved instead.
    Value win = 12'000;
    /// So many points of score are worth 1, which breaks ties between moves that serve the goals alike.
    Value pointsPerUnit = 10;
};

/// The evaluation function: how near a game is to its goals, and what its specials promise. It sees the board
/// and the tally, and never the random state.
[[nodiscard]] Value evaluate(const Game& game, const EvaluationWeights& weights);

} // namespace tercet::match3

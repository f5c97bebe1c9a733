#pragma once

#include "core/match3/reference/evaluation.h"

// This folder is the fixed yardstick of match-3. Version 1 of the generator and the ratings come from it, so
// nothing in it may change a result. The solver and the strong bot build on its parts. To improve one of
// them, give them their own in ../solver.
namespace tercet::match3 {

/// A bot: it chooses a swap for a game under way. It sees only determinized copies of the game, whose refills
/// it draws from `random`, so it cannot know the real ones. Its work is bounded on any board.
using Policy = Move (*)(const Game& game, Random& random);

/// Any legal swap: the baseline.
[[nodiscard]] Move chooseRandomly(const Game& game, Random& random);
/// The casual bot. It notices about half of the swaps, and takes the one whose first wave evaluates best.
[[nodiscard]] Move chooseCasually(const Game& game, Random& random);

/// The casual bot, if it ignored one element of the level.
[[nodiscard]] Move chooseCasuallyWithout(const Element& element, const Game& game, Random& random);

struct ValuedMove {
    Move move;
    Value value = 0;
};

/// A determinized copy of the game after a legal move.
[[nodiscard]] Game simulate(const Game& game, Move move, Seed refills, Game::Lookahead lookahead);
/// Each of the legal `moves` with the evaluation of its first wave, which is all that a player sees for sure.
[[nodiscard]] std::vector<ValuedMove> evaluateFirstWaves(const Game& game, const Moves& moves, Seed refills,
                                                         const EvaluationWeights& weights);

} // namespace tercet::match3

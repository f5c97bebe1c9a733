#include "core/match3/reference/casualbot.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// The best of those `moves` that a casual player notices, judged on the game as they see it.
Move bestNoticed(Moves moves, const Game& seen, Random& random)
{
    // More would make it stronger than a casual player on a large board, and slower.
    constexpr std::size_t maxSwapsNoticed = 12;
    random.shuffle(moves);
    moves.resize(std::min(maxSwapsNoticed, (moves.size() + 1) / 2));
    return std::ranges::max(evaluateFirstWaves(seen, moves, drawSeed(random), {}), {}, &ValuedMove::value)
        .move;
}

} // namespace

Move chooseRandomly(const Game& game, Random& random)
{
    const Moves moves = game.legalMoves();
    return moves[random.below(static_cast<int>(moves.size()))];
}

Move chooseCasually(const Game& game, Random& random)
{
    return bestNoticed(game.legalMoves(), game, random);
}

Move chooseCasuallyWithout(const Element& element, const Game& game, Random& random)
{
    return bestNoticed(game.legalMoves(), game.overlooking(element), random);
}

Game simulate(const Game& game, Move move, Seed refills, Game::Lookahead lookahead)
{
    Game next = game.determinized(refills, lookahead);
    next.play(move).value();
    return next;
}

std::vector<ValuedMove> evaluateFirstWaves(const Game& game, const Moves& moves, Seed refills,
                                           const EvaluationWeights& weights)
{
    std::vector<ValuedMove> valued;
    valued.reserve(moves.size());
    for (const Move move : moves)
        valued.push_back(
            {move, evaluate(simulate(game, move, refills, Game::Lookahead::FirstWave), weights)});
    return valued;
}

} // namespace tercet::match3

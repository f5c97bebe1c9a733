#include "core/match3/solver/hint.h"

#include "core/match3/solver/puzzlesearch.h"
#include "core/match3/solver/strongbot.h"

namespace tercet::match3 {
namespace {

/// After this the hint of a puzzle is a bot's guess. Longer solves larger puzzles, and keeps the player
/// waiting.
constexpr std::chrono::seconds puzzleSearchTime{5};

} // namespace

std::optional<Move> hintFor(const Game& game, const Budget& budget)
{
    if (game.setup().isPuzzle()) {
        Budget bounded = budget;
        bounded.deadline = Budget::Clock::now() + puzzleSearchTime;
        const Answer answer = solvePuzzle(game, bounded);
        if (answer.verdict == Answer::Verdict::Unsolvable)
            return std::nullopt;
        if (answer.verdict == Answer::Verdict::Solved)
            return answer.moves.front();
    }
    Random random(defaultSeed);
    return chooseStronglyWithin(game, random, budget);
}

} // namespace tercet::match3

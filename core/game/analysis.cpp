#include "core/game/analysis.h"

namespace tercet {

std::unique_ptr<Game> gameAfter(const Game& game, std::span<const Move> moves)
{
    std::unique_ptr<Game> after = game.clone();
    for (const Move move : moves)
        after->play(move).value();
    return after;
}

Budget shareOf(Budget budget, int divisor)
{
    const Budget::Clock::time_point now = Budget::Clock::now();
    if (budget.deadline > now)
        budget.deadline = now + ((budget.deadline - now) / divisor);
    return budget;
}

} // namespace tercet

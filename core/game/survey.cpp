#include "core/game/survey.h"

namespace tercet {

std::vector<FirstMove> reviewFirstMoves(const Reviewer& reviewer, const Record& start, const Budget& budget)
{
    const std::unique_ptr<Game> game = start.level->start(start.seed, start.variant);
    std::vector<FirstMove> reviewed;
    const std::vector<Moves> choices = reviewer.choicesIn(*game);
    for (const Moves& moves : choices) {
        if (budget.isSpent())
            break;
        const Budget share = shareOf(budget, static_cast<int>(choices.size() - reviewed.size()));
        const Review review = reviewGame(reviewer, {{start.level, start.variant, start.seed, moves}}, share);
        reviewed.push_back({reviewer.sketchOf(*game, moves), review.decisions.front()});
    }
    return reviewed;
}

} // namespace tercet

#include "app/session/review/stumble.h"

#include "app/session/review/reviewjob.h"

#include <map>
#include <set>

namespace tercet {

std::optional<Stumble> findStumble(const std::vector<PlayerResult>& results, const Budget& budget)
{
    std::map<Cell, Stumble> byPlace;
    auto pupilsLeft = static_cast<int>(results.size());
    for (const PlayerResult& result : results) {
        const Budget ofPupil = shareOf(budget, pupilsLeft--);
        const std::vector<Record> games =
            result.failures.empty() ? std::vector{result.best.record} : result.failures;
        auto gamesLeft = static_cast<int>(games.size());
        std::set<Cell> counted;
        for (const Record& game : games) {
            const Budget ofGame = shareOf(ofPupil, gamesLeft--);
            if (budget.isSpent() || !canReview(*game.level, game.variant, game.moves))
                continue;
            const Review review = reviewGame(reviewerOf(game), {game}, ofGame);
            const std::optional<int> worst = review.worstMistake();
            if (!worst)
                continue;
            const Decision& decision = review.decisions[*worst];
            const std::span<const Move> moves = game.moves;
            const Sketch sketch = reviewerOf(game).sketchOf(
                *gameAfter(*game.level->start(game.seed, game.variant), moves.first(decision.first)),
                moves.subspan(decision.first, decision.end - decision.first));
            const Cell place = sketch.to.value_or(sketch.cells.front());
            byPlace.try_emplace(place, Stumble{place, 0, {game, result.best.claims}}).first->second.pupils +=
                counted.insert(place).second ? 1 : 0;
        }
    }
    const auto most =
        std::ranges::max_element(byPlace, {}, [](const auto& entry) { return entry.second.pupils; });
    return most == byPlace.end() ? std::nullopt : std::optional(most->second);
}

} // namespace tercet

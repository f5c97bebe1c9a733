#include "core/collapse/solver/solver.h"

#include "core/collapse/game.h"
#include "core/collapse/solver/search.h"
#include "core/game/record.h"

namespace tercet::collapse {
namespace {

class CollapseSolver final : public Solver {
public:
    [[nodiscard]] Answer solve(const LevelPtr& level, Seed /*seed*/, const Budget& budget) const override
    {
        const Game game(std::dynamic_pointer_cast<const Level>(level));
        SearchProblem problem = rankedProblemOf(game);
        const bool scoreAlone = problem.objective.criterion == Objective::Criterion::ScoreAlone;

        BestGame found = findBest(problem, budget);
        Answer answer{Answer::Verdict::Solved, movesOf(found.continuation.clicks)};
        if (replay({level, Variant::plain, defaultSeed, answer.moves}).wins())
            return answer;

        // The game with the highest score may leave tiles although another clears the board, so "unsolvable"
        // needs a search for any win.
        if (scoreAlone && found.isOptimal) {
            problem.objective.criterion = Objective::Criterion::AnyWin;
            found = findBest(problem, budget, found.continuation.clicks);
        }
        const bool isProved =
            isOutOfReach(problem) || (found.isOptimal && !found.continuation.rank.meetsGoals);
        answer.verdict = isProved ? Answer::Verdict::Unsolvable : Answer::Verdict::GaveUp;
        return answer;
    }
};

} // namespace

SearchProblem rankedProblemOf(const Game& game)
{
    SearchProblem problem = searchProblemOf(game);
    const RuleSet rules = game.setup().rules;
    if (game.setup().isBare && (rules == RuleSet::SameGame || rules == RuleSet::PopStar))
        problem.objective.criterion = Objective::Criterion::ScoreAlone;
    return problem;
}

const Solver& solver()
{
    static const CollapseSolver instance;
    return instance;
}

} // namespace tercet::collapse

#pragma once

#include "core/collapse/reference/beamsearch.h"
#include "core/collapse/reference/incumbent.h"

namespace tercet::collapse {

/// Runs beam searches on one thread, each as wide as a given amount of work pays for, and offers their games
/// to the incumbent. Its caller decides which to run. All that it is given must outlive it.
class BeamRunner {
public:
    /// It takes one thread's share of the budget's memory. Each `thread`, from 0, has its own noise.
    BeamRunner(const SearchProblem& problem, const Budget& budget, Incumbent& incumbent, int thread,
               const BeamMethod& method = referenceBeam());

    /// False once the budget is spent or the incumbent is optimal.
    [[nodiscard]] bool canGoOn() const { return !m_meter.isSpent() && !m_incumbent->isOptimal(); }
    [[nodiscard]] Meter& meter() { return m_meter; }

    /// Gives the incumbent a game if it needs one, as cheaply as can be and whatever the budget.
    void ensureGame(const Evaluator& evaluator);
    /// A beam from the start, of about `work` positions. Returns whether it found a better game.
    bool searchWhole(const Evaluator& evaluator, std::int64_t work) { return search(0, evaluator, work); }
    /// Such a beam for each evaluator. One that finds a better game is moved to the front.
    void compare(Evaluators& evaluators, std::int64_t work);
    /// A beam that keeps the opening of the incumbent's game, a random share of its clicks from `minPercent`
    /// to below `maxPercent`, and searches the rest again.
    void searchEnding(int minPercent, int maxPercent, const Evaluator& evaluator, std::int64_t work);
    /// A beam from the position after these clicks, which must leave another.
    void searchAfter(const std::vector<Cell>& opening, const Evaluator& evaluator, std::int64_t work)
    {
        searchFrom({opening, m_incumbent->best().rank}, Scope::Ending, evaluator, work);
    }

private:
    enum class Scope : std::uint8_t { WholeGame, Ending };

    bool search(std::size_t keptClicks, const Evaluator& evaluator, std::int64_t work);
    /// `best` has the opening to keep, and the rank to beat.
    bool searchFrom(Continuation best, Scope scope, const Evaluator& evaluator, std::int64_t work);

    const SearchProblem* m_problem;
    const BeamMethod* m_method;
    Meter m_meter;
    Incumbent* m_incumbent;
    int m_thread;
    std::int64_t m_memoryBytes;
    Random m_random;
    /// What the last wide beam really cost, as a percentage of the estimate for its width.
    std::int64_t m_costPercent = 100;
};

} // namespace tercet::collapse
